- rect: night
- {use: candles, with: {bars: 34, trend: rise, seed: 3, hue: orange 30% night, ground: night}, inset: [2, 3]}
- {use: logo, side: 54, cx: 146, cy: 33}
- x: 10
  y: 8
  width: 106
  gap: 1.5
  color: paper
  column:
    - {text: "{{ game.name }}", style: title, size: 52}
    - {text: "{{ game.tagline }}", size: 12.5}
    - {text: "{{ game.players }} players · {{ values.rounds }} rounds · by {{ values.designer }}", style: label, size: 10.5, color: orange}
- for: card in [functions['Bedroom Rig'], functions['The Whale'], volatility['To the Moon'], functions['Hydro Dam']]
  piece: "{{ card }}"
  width: 29
  cx: "{{ 1 + 25 * loop.index }}"
  cy: "{{ 74 if loop.first or loop.last else 71 }}"
  rotate: "{{ 7 * loop.index - 17.5 }}"
- {x: 124, right: 8, y: 70, height: 10, align: spread, row: [{icon: "{{ input.name }}", side: 10, for: input in inputs}]}
- {x: 130, right: 14, y: 83, height: 10, align: spread, row: [{icon: "{{ output.name }}", side: 10, for: output in outputs}]}
