# The great coin.
- {ellipse: orange}
- {polygon: 40, star: 0.93, fill: orange 70% black, side: 92%, cx: 50%, cy: 50%}
- {ellipse: orange, side: 80%, cx: 50%, cy: 50%}
- {ellipse: none, side: 72%, cx: 50%, cy: 50%, stroke: orange 50%, stroke_width: 0.5}
- {icon: bitcoin, color: paper, side: 56%, cx: 50%, cy: 50%, rotate: 12}
