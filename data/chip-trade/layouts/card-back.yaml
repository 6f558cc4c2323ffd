# Mostly white, to spare ink and to hide a printer's drift.
- {use: frame, with: {hue: baize}, inset: 4}
- inset: 6
  columns: 5
  grid: [{icon: spark, color: "{{ 'gold' if n % 2 else 'baize 45%' }}", side: 4.4, for: n in range(45)}]
- {ellipse: paper, side: 24, cx: 50%, cy: 50%, stroke: baize, stroke_width: 0.5}
- {ellipse: none, side: 22, cx: 50%, cy: 50%, stroke: gold, stroke_width: 0.3}
- {text: "{{ game.name }}", style: title, size: 11, leading: 1.05, color: baize, width: 17, height: 14, cx: 50%, cy: 50%, align: center}
