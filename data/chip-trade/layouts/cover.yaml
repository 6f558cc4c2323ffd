- rect: baize
- {polygon: 28, star: 0.8, fill: baize 92%, side: 92, cx: 131, cy: 50}
- {use: frame, with: {hue: gold}, inset: 4}
- x: 11
  y: 12
  width: 74
  gap: 2.5
  color: ivory
  column:
    - {text: "{{ game.name }}", style: title, size: 50, leading: 0.95, color: gold}
    - {text: "{{ game.tagline }}", size: 11.5, italic: yes}
    - {text: "A solo game by {{ listing(values.designers) }}", style: label, size: 8.5, color: gold}
- x: 11
  y: 74
  height: 16
  gap: 2
  row: [{piece: "{{ chips[0] }}", show: "{{ side }}", side: 16, for: "side in ['front', 'back', 'front', 'back']"}]
- for: card in [cards[3], cards[5], cards[-1]]
  piece: "{{ card }}"
  width: 33
  cx: "{{ 89 + 21 * loop.index }}"
  cy: "{{ 38 if loop.index == 2 else 41 }}"
  rotate: "{{ 13 * loop.index - 26 }}"
- {piece: "{{ power }}", side: 19.5, cx: "{{ 79.5 + 20.5 * loop.index }}", cy: 82, for: power in power_ups}
