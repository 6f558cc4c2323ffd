- height: 8
  gap: 3
  row:
    - {text: "{{ title }}", style: title, size: 19}
    - {text: "{{ note }}", size: 11, color: muted}
    - {line: across, stroke: orange, stroke_width: 0.6, grow: 1}
