# A twelve-sided die in the colour `hue`, `wide` mm across, showing `mark`.
- {path: "{{ values.d12.outline }}", view: 24, fill: "{{ hue }}"}
- {polygon: "50%,23% 76%,41.7% 66%,72% 34%,72% 24%,41.7%", fill: "{{ hue }} 16%"}
- {path: "{{ values.d12.outline }}{{ values.d12.edges }}", view: 24, stroke: ink, stroke_width: "{{ wide / 36 }}"}
- {text: "{{ mark }}", style: title, size: "{{ wide * 0.36 }}mm", leading: 1, color: ink, align: center}
