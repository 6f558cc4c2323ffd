# Room for one real die, in the colour `hue`.
- side: 17.4
  fill: paper
  stroke: "{{ hue }}"
  stroke_width: 0.4
  radius: 2
  slot: "{{ 'locked' if locked else 'core' }}"
  group:
    - {icon: "{{ 'lock' if locked else 'flops' }}", side: "{{ 8 if locked else 5 }}", cx: 50%, cy: 50%, color: "{{ hue }} {{ 55 if locked else 30 }}%"}
