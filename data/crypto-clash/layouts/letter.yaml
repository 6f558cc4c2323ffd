# A little card that bears `letter`.
- {rect: "{{ hue }}", inset: 0.6, radius: 2.5, stroke: night, stroke_width: 1.2}
- {text: "{{ letter }}", style: figure, size: 19mm, color: night, bottom: 1}
