# The dark band at the head of a board: `emblem`, `title` and `motto` on the colour `hue`.
- fill: night
  color: paper
  group:
    - {use: circuit, with: {wire: "{{ hue }} 70% night"}, right: 0, width: 54, y: 1, height: 18}
    - {polygon: "0,0 27,0 21,100% 0,100%", fill: "{{ hue }}"}
    - {icon: "{{ emblem }}", side: 12, x: 6, cy: 52%, color: "on {{ hue }}"}
    - x: 31
      right: 50
      valign: middle
      column:
        - {text: "{{ title }}", style: title, size: 20}
        - {text: "{{ motto }}", italic: yes, color: steel}
