- rect: accent
- {use: poster, with: {words: "{{ attributes.count }} {{ item.name }}"}, if: panel == 'front', inset: 3, clip: yes}
- group:
    - {text: "{{ game.name }}", style: title, size: 25, align: center, y: 4, height: 13}
    - {text: "{{ game.tagline }}", size: 11, align: center, x: 6, right: 6, y: 17, height: 16}
    - {piece: "{{ card }}", for: "card in [attributes.Plentiful, attributes.Hazardous]", small_text: bars,
       width: 28, cx: "{{ 36 * loop.index - 4 }}%", cy: 56, rotate: "{{ 14 * loop.index - 21 }}"}
    - {text: "{{ game.players }} players", style: label, size: 9, color: brass, align: center, bottom: 7, height: 6}
    - {use: hazard, with: {length: "{{ canvas.width }}"}, height: 2, bottom: 4}
  if: panel == 'back'
  color: cream
- {text: ":robot: {{ game.name }}", style: title, size: 16, color: cream, align: center,
   if: "panel in ['side', 'top']"}
