- rect: accent
- {use: graph, with: {hue: accent 84%, across: 36, down: 20}}
- x: 9
  y: 8
  width: 92
  gap: 2
  color: paper
  column:
    - {text: "{{ game.name }}", style: title, size: 62}
    - {text: "{{ game.tagline }}", size: 13}
    - {text: "{{ game.players }} players · long and tedious, by design", style: label, size: 9.5, color: sun}
- {use: logo, with: {wide: 76}, x: 9, y: 54, width: 76, height: 42.5}
- {piece: "{{ die_cards['Imaginary Friend'] }}", width: 40, cx: 119, cy: 64, rotate: -12}
- {piece: "{{ goals['Elf Lord'] }}", width: 40, cx: 137, cy: 36, rotate: -2}
- {piece: "{{ die_cards['CAT!'] }}", width: 40, cx: 153, cy: 66, rotate: 10}
