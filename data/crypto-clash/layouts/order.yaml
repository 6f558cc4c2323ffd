# A `word` on a white tab, before the card that it acts on.
- {rect: paper, inset: [2.5, 4, 2.5, 0.6], radius: 2.5, stroke: night, stroke_width: 1.2}
- {text: "{{ word }}", x: 1, right: 18, bottom: 1, style: figure, size: 14mm, color: night}
- {icon: "{{ sign }}", right: 0, width: 18}
