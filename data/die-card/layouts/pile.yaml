# A place on the board for a deck or the bank.
- fill: paper
  stroke: "{{ hue }}"
  stroke_width: 0.6
  dash: [3, 2]
  radius: 4
  gap: 3
  valign: middle
  color: "{{ hue }}"
  column:
    - {icon: "{{ emblem }}", side: 28}
    - {text: "{{ title }}", style: title, size: 24, align: center}
    - {text: "{{ text }}", size: 12.5, color: ink, align: center}
