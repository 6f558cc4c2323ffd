- color: "on {{ item.player.color }}"
  fill: "{{ item.player.color }}"
  group:
    - {ellipse: none, inset: 1.2, stroke: current, stroke_width: 0.5}
    - {icon: pawn, side: 9, x: 1.8, cy: 48%}
    - {icon: "{{ item.player.emblem }}", side: 5.4, right: 2.9, cy: 48%}
