# Room for one marker, in the colour `hue`. Markers start on the spaces with a solid outline.
- text: "{{ label }}"
  fill: paper
  stroke: "{{ hue }}"
  stroke_width: "{{ 0.5 if start else 0.25 }}"
  dash: "{{ [] if start else [1, 0.8] }}"
  radius: 1.2
  slot: "{{ start or 'yes' }}"
  style: label
  size: "{{ 12 if label | string | length == 1 else 9 }}"
  color: "{{ hue }}"
  align: center
