- {rect: "linear-gradient(night, baize 55%, #2f7a52 85%)"}
- {use: rays, with: {hue: gold}, side: 98, cx: 130, cy: 50}
- {ellipse: halo, side: 90, cx: 130, cy: 48}
- {use: skyline, with: {hue: baize 70% black, tall: 30}}
- {rect: baize 70% black, bottom: 0, height: 14}
- {use: frame, with: {hue: gold}, inset: 4}
- x: 11
  y: 10
  width: 72
  gap: 2.5
  color: ivory
  column:
    - {text: "{{ game.name }}", style: title, size: 50, leading: 0.95, color: gilt, text_shadow: 0.5mm 0.6mm black}
    - {text: "{{ game.tagline }}", size: 11.5, italic: yes}
    - {text: "A solo game by {{ listing(values.designers) }}", style: label, size: 8.5, color: gold}
- x: 11
  y: 72
  height: 15
  gap: 2
  row:
    - {piece: "{{ chips[0] }}", show: "{{ side }}", side: 15, small_text: hide,
       for: "side in ['front', 'back', 'front', 'back']"}
# A translation says here who made it.
- {text: English edition, size: 8, color: ivory, x: 11, right: 11, y: 89, height: 5}
- for: card in [cards[1], cards[2], cards[-1]]
  piece: "{{ card }}"
  width: 34
  cx: "{{ 75 + 26.5 * loop.index }}"
  cy: "{{ 36 if loop.index == 2 else 39 }}"
  rotate: "{{ 11 * loop.index - 22 }}"
- for: power in power_ups
  side: 17
  cx: "{{ 81.5 + 19 * loop.index }}"
  cy: 79
  radius: 50%
  fill: "{{ power.color }}"
  stroke: gold
  stroke_width: 0.6
  group: [{icon: "{{ power.icon }}", inset: 3.2, color: ivory}]
