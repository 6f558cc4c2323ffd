# The white border hides a printer's drift.
- {rect: "radial-gradient(baize 80%, baize 80% black)", inset: 3, radius: 1.5}
- {rect: "texture(spark, 2.4mm, gold / 25%, gap 1mm, 45deg)", inset: 5}
- {use: frame, with: {hue: gold}, inset: 5}
- {polygon: 28, star: 0.84, fill: gilt, side: 28, cx: 50%, cy: 50%}
- {ellipse: baize, side: 21.5, cx: 50%, cy: 50%}
- {text: "{{ game.name }}", style: title, size: 11, leading: 1.05, color: ivory, width: 17, height: 14,
   cx: 50%, cy: 50%, align: center}
- {icon: up, side: 8, cx: 50%, y: 8}
- {icon: down, side: 8, cx: 50%, bottom: 8}
