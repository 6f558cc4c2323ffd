- gap: 1.2
  row:
    - {rect: paper, stroke: muted, stroke_width: 0.25, side: 3}
    - {text: "{{ words }}", size: 8}
