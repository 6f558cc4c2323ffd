# The back's outline is mirrored for you. `canvas.inner` is the largest box that fits inside it.
- {rect: night}
- {rect: "texture(diamond, 3mm, gold / 14%, gap 2mm)"}
- {path: piece, inset: 2.5, stroke: gold, stroke_width: 0.4}
- x: "{{ canvas.inner.x }}"
  y: "{{ canvas.inner.y }}"
  width: "{{ canvas.inner.width }}"
  height: "{{ canvas.inner.height }}"
  group:
    - {text: "{{ item.name }}", style: title, size: 10, color: gold, align: center}
