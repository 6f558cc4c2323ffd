# Room for one real die, in the colour `hue`.
- side: 17.4
  fill: paper
  stroke: "{{ hue }}"
  stroke_width: 0.4
  radius: 2
  slot: "{{ 'locked' if locked else 'core' }}"
  color: "{{ hue }}"
  valign: middle
  gap: 0.6
  column:
    - {icon: "{{ 'lock' if locked else 'flops' }}", side: 5, color: "{{ hue }} 35%"}
    - {text: "{{ label }}", style: label, size: 9, align: center, if: label}
