# A white margin hides a printer's drift.
- inset: 4.5
  radius: 3
  clip: yes
  fill: "{{ hue }} 10%"
  stroke: "{{ hue }}"
  stroke_width: 0.7
  group:
    - {use: graph, with: {hue: "{{ hue }} 28%", across: 12, down: 18}}
    - {path: "M0 0Q27.25 116 54.5 0", stroke: sun, stroke_width: 1.8}
    - {use: d12, with: {hue: "{{ hue }}", mark: "{{ mark }}", wide: 32}, side: 32, cx: 50%, cy: 22, rotate: -10}
    - {text: "{{ title }}", y: 61, height: 15, style: title, size: 28, color: "{{ hue }}", align: center}
