# The head of the kit and of the rulebook: 180 x 100 mm, with the game's own pieces on it.
- rect: accent 45% black
- {piece: "{{ map['Amber River'] }}", right: 6, width: 102, y: 5, height: 75, rotate: 2}
- x: 8
  width: 60
  gap: 3
  valign: middle
  color: parchment
  column:
    - {text: "{{ game.name }}", style: title, size: 36, leading: 1}
    - {text: "{{ game.tagline }}", size: 12}
    - {text: "{{ game.players }} players · version {{ game.version }}", style: label, size: 9}
- right: 10
  width: 94
  bottom: 5
  height: 19
  align: spread
  row:
    - {piece: "{{ units[name] }}", side: 19, for: "name in ['Blue Guard', 'Blue Lancers', 'Red Bows', 'Red Guns']"}
