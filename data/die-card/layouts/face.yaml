# The frame of every card: `label` and the name on `hue`, over a `sign` or a `picture` on squared paper.
- {rect: "{{ hue }} 12%", height: 42}
- {use: graph, with: {hue: "{{ hue }} 30%", across: 14, down: 9}, height: 42}
- {path: "M0 0H63.5V16Q31.75 25 0 16z", fill: "{{ hue }}"}
- {rect: "{{ hue }}", height: 16}
- y: 3.5
  height: 13
  inset: [0, 4]
  color: "on {{ hue }}"
  column:
    - {text: "{{ label }}", style: label, align: center}
    - {text: "{{ item.name }}", style: title, size: 17, height: 8.5, align: center}
- y: 22
  height: 18.5
  color: "{{ 'ink' if hue == 'sun' else hue }}"
  group:
    - {text: "{{ sign }}", if: sign, style: title, size: 32, align: center}
    - {icon: "{{ picture }}", if: not sign}
