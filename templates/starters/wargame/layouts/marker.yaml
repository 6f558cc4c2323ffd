# One side of a round marker, in the colour `hue`. A marker that changes sides names the army.
- {rect: "{{ hue }}"}
- {ellipse: none, inset: 1, stroke: "{{ hue }} 40%", stroke_width: 0.25}
- {icon: "{{ item.icon }}", side: 7, cx: 50%, y: 2.6, color: "on {{ hue }}"}
- {text: "{{ hue if item.reverse else item.name }}", cx: 50%, cy: 11.3, size: 6.5, bold: yes, color: "on {{ hue }}"}
