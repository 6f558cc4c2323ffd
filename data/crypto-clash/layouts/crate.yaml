- rect: "{{ good }}"
  inset: 0.8
  radius: 1.5
  stroke: "{{ 'gray' if good == 'computer' else good ~ ' 60% black' }}"
  stroke_width: 1.5
- {icon: "glyph-{{ good }}", color: "on {{ good }}", inset: 4.2}
