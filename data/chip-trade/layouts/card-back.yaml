# The white border hides a printer's drift.
- {rect: baize, inset: 3, radius: 1.5}
- {use: frame, with: {hue: gold}, inset: 5}
- {polygon: 28, star: 0.84, fill: gold, side: 27, cx: 50%, cy: 50%}
- {ellipse: baize, side: 21, cx: 50%, cy: 50%}
- {text: "{{ game.name }}", style: title, size: 11, leading: 1.05, color: ivory, width: 17, height: 14, cx: 50%, cy: 50%, align: center}
- {icon: up, side: 8, cx: 50%, y: 8}
- {icon: down, side: 8, cx: 50%, bottom: 8}
- {icon: spark, color: gold, side: 3.6, cx: "{{ across }}%", cy: "{{ down }}%", for: ["across in [26, 74]", "down in [19, 81]"]}
