# The foot of each page of the rulebook, and the harbour under its contents.
- if: page.kind == 'title'
  blend: multiply
  x: "{{ page.area.x }}"
  width: "{{ page.area.width }}"
  y: 220
  bottom: 11
  clip: yes
  radius: [3, 3, 0, 0]
  group:
    - {use: landscape, with: {land: sea, hue: dusk, seed: 1, tall: 48}}
    - {use: skyline, x: 62%, y: 25%, bottom: 29%, with: {towers: 9, shade: dusk 60% black, lit: yes, seed: 4, tall: 50}}
    - {icon: gi_cargo_ship, side: 30, x: 16, bottom: 6, color: cream, outline: 0.5mm night}
    - {icon: gi_whale_tail, side: 17, right: 36, bottom: 3, color: cream, outline: 0.4mm night}
- use: skyline
  if: page.kind != 'title'
  blend: multiply
  bottom: 11
  height: 7
  x: "{{ page.area.x }}"
  width: "{{ page.area.width }}"
  with: {towers: 48, shade: dusk 22%, lit: no, seed: "{{ page.number }}"}
- row:
    - {text: "{{ game.name }}", grow: 1}
    - {text: "{{ page.number }}"}
  style: label
  color: glow
  fill: dusk 60% black
  padding: [0, 3]
  x: "{{ page.area.x }}"
  width: "{{ page.area.width }}"
  bottom: 6
  height: 5
