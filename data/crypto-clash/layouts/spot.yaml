# An outlined place on the board, with a faint `sign` and a `title`.
- fill: paper
  stroke: muted 70%
  stroke_width: 0.5
  dash: [2, 1.4]
  radius: 3
  slot: "{{ place }}"
  valign: middle
  gap: 2
  column:
    - {icon: "{{ sign }}", side: 15, color: line}
    - {text: "{{ title }}", style: label, size: 12, color: muted, align: center}
