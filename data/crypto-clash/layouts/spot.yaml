# A place on the board, with a `sign` and a `title`. It is glass, over the board's scenery or a `land` of its own.
- use: landscape
  if: land
  blend: multiply
  radius: 3
  clip: yes
  with: {seed: "{{ title | length + sign | length }}", tall: 40}
- {rect: "paper / {{ 42 if land else 25 }}%", stroke: night, stroke_width: 0.45, radius: 3, slot: "{{ place }}"}
- if: sign.startswith('gi_')
  icon: "{{ sign }}"
  side: 22
  cx: 50%
  cy: 50%
  color: glow 60%
  outline: 0.45mm night
- {icon: "{{ sign }}", if: "not sign.startswith('gi_')", side: 18, cx: 50%, cy: 50%}
- text: "{{ title }}"
  style: label
  size: 11
  leading: 1
  align: center
  fill: cream
  radius: 1.5
  padding: [1, 2]
  cx: 50%
  bottom: 2.5
  height: auto
