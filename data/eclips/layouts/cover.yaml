- rect: night
- for: n in range(70)
  ellipse: paper {{ 35 + n * 7 % 50 }}% night
  side: "{{ 0.3 + n % 3 / 6 }}"
  x: "{{ n * n * 37 % 179 }}"
  y: "{{ n * 53 % 97 }}"
- {use: eclipse, with: {ground: night}, side: 84, cx: 139, cy: 37}
- x: 10
  y: 11
  width: 88
  gap: 2.5
  color: paper
  column:
    - {text: "{{ game.name }}", style: title, size: 41}
    - {text: "{{ game.tagline }}", size: 10.5, color: steel}
    - {text: "{{ game.players }} players · version {{ game.version }}", style: label, size: 8.5, color: corona}
- for: project in [projects['Win at Chess'], projects['Tame Fusion'], projects['Eclipse the Sun']]
  piece: "{{ project }}"
  width: 36
  cx: "{{ 1 + 28 * loop.index }}"
  cy: "{{ 76 if loop.index == 2 else 79 }}"
  rotate: "{{ 9 * loop.index - 18 }}"
- x: 110
  right: 7
  y: 82
  height: 10
  align: spread
  row:
    - {piece: "{{ core }}", show: 6, side: 9.5, rotate: "{{ loop.index * 11 % 17 - 8 }}", for: core in cores}
