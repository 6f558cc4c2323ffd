# A twelve-sided die in the colour `hue`, `wide` mm across, showing `mark`.
- {path: "{{ values.d12.outline }}", view: 24, fill: "{{ hue }}"}
- {path: M22.5 8.6v6.8l-4 5.5L12 23l-6.5-2.1 2.7-3.6h7.6L18.2 10z, view: 24, fill: ink / 22%}
- {polygon: "50%,23% 76%,41.7% 66%,72% 34%,72% 24%,41.7%", fill: "{{ hue }} 14%"}
- {path: "{{ values.d12.outline }}{{ values.d12.edges }}", view: 24, stroke: ink, stroke_width: "{{ wide / 36 }}"}
- {text: "{{ mark }}", style: title, size: "{{ wide * 0.32 }}mm", leading: 1, color: ink, align: center, y: 3%}
