- color: "on {{ item.color }}"
  fill: "{{ item.color }}"
  group:
    - {ellipse: none, inset: 1.3, stroke: current, stroke_width: 0.5, dash: [0.3, 0.8]}
    - {ellipse: none, inset: 0.7, stroke: current, stroke_width: 0.25}
    - {text: "{{ item.value }}", style: figure, size: 24, y: 2.6, height: 9}
    - {text: BTC, style: label, size: 7, align: center, y: 11.4, height: 3.4}
