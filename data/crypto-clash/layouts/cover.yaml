- blend: multiply
  group:
    - {use: landscape, with: {land: grid, hue: dusk, seed: 0, tall: 40}}
    - {ellipse: glow / 25%, side: "{{ side }}", cx: 77%, cy: 42%, for: "side in [92, 74]"}
    - {use: logo, side: 56, cx: 77%, cy: 42%}
    - {use: skyline, y: 36%, bottom: 29%, width: 62%, with: {towers: 14, shade: dusk 55% orange, lit: no, seed: 2}}
    - {use: skyline, y: 52%, bottom: 29%, with: {towers: 20, shade: dusk 55% black, lit: yes, seed: 5, tall: 45}}
- column:
    - {text: "{{ game.name }}", style: title, size: 52}
    - {text: "{{ game.tagline }}", size: 12.5, bold: yes}
  x: 9
  y: 5
  width: 106
  height: 27
  color: paper
  outline: 0.35mm night
- piece: "{{ card }}"
  for: card in [functions['Bedroom Rig'], functions['The Whale'], volatility['To the Moon'], functions['Hydro Dam']]
  small_text: bars
  width: 29
  cx: "{{ 1 + 25 * loop.index }}"
  cy: "{{ 72 if loop.first or loop.last else 69 }}"
  rotate: "{{ 7 * loop.index - 17.5 }}"
- text: "{{ game.players }} players · {{ values.rounds }} rounds\nby {{ values.designer }}"
  style: label
  size: 11
  color: glow
  fill: night
  radius: 2
  align: center
  x: 124
  right: 6
  y: 80
  height: 13
