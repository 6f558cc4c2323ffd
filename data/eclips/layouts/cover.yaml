- rect: "linear-gradient(night 20%, #3c3f8f 55%, #b5558a 76%, corona 92%)"
- {use: stars, width: 90, height: 72, x: 90}
- {use: stars, width: 90, height: 72, y: 42}
- {use: eclipse, side: 84, cx: 137, cy: 39}
- {use: land, with: {place: "{{ tables.places[name] }}", sky: "{{ tables.skies.dusk }}"},
   for: "name in ['works', 'city', 'works']", x: "{{ 60 * loop.index0 }}", bottom: 0, width: 60.1, height: 48}
- {icon: gi_mechanical_arm, side: 36, x: 6, bottom: 4, color: "linear-gradient(paper, corona 60%)",
   outline: 0.7mm night}
- x: 10
  y: 10
  width: 92
  gap: 2
  color: paper
  column:
    - {text: "{{ game.name }}", style: title, size: 44}
    - {text: "{{ game.tagline }}", size: 10, color: steel}
    - {text: "{{ game.players }} players · version {{ game.version }}", style: label, size: 8.5, color: corona}
- x: 50
  width: 92
  bottom: 5
  height: 12
  align: spread
  row:
    - {piece: "{{ core }}", show: 6, side: 12, rotate: "{{ loop.index * 11 % 17 - 8 }}", for: core in cores}
