# The graves fill in order, so the last one covered tells how many chips are lost.
- radius: 4
  clip: yes
  group:
    - {rect: "linear-gradient(night, #5a5f9c 22%, #c9b6cf 40%)"}
    - {icon: moon, side: 9, x: 74, y: 4, color: ivory}
    - {icon: gi_bat, side: "{{ s }}", cx: "{{ at }}", cy: "{{ down }}", color: "#c9b6cf",
       for: "s, at, down in [[8, 9, 7], [5, 16, 12]]"}
    - {icon: gi_dead_wood, side: 23, x: -3, y: 15, color: night}
    - {icon: gi_church, side: 19, x: 70, y: 18, color: night}
    - {path: "M0 37Q22 33 44 37T88 35V101H0z", fill: "linear-gradient(#7f8f98 35%, #c3cdc9)"}
    - {icon: gi_hasty_grave, side: 13, x: 2, y: 74, color: stone}
    - {icon: gi_tombstone, side: 13, x: 73, y: 76, color: stone}
    - {icon: gi_raven, side: 8, x: 75.5, y: 70.5, color: night, flip: horizontal}
    - {rect: ivory, y: 91}
- {rect: none, radius: 4, stroke: night, stroke_width: 0.6}
- {text: Graveyard, style: heading, size: 15, color: ivory, y: 3, height: 8, align: center}
- for: n in range(chips.count)
  let: {last: "{{ loop.last }}", opens: "{{ loop.index == values.graves_needed }}"}
  side: 26.5
  cx: "{{ 44 + grave(n).x }}"
  cy: "{{ 51 + grave(n).y }}"
  radius: 50%
  fill: "linear-gradient(white, (stone 16%))"
  stroke: "{{ 'wine' if last else 'brass' if opens else 'stone' }}"
  stroke_width: "{{ 0.9 if last or opens else 0.4 }}"
  slot: grave
  valign: middle
  column:
    - {icon: grave, side: 8, color: "{{ 'wine' if last else 'stone 60%' }}"}
    - {text: "{{ loop.index }}", style: title, size: 11, color: stone, align: center}
    - {text: "{{ 'You lose' if last else 'Power-ups' }}", if: last or opens, style: label, size: 7,
       color: "{{ 'wine' if last else 'brass' }}", align: center}
- {text: Lost and traded chips fill the graves in order., italic: yes, color: stone, inset: [92, 2, 1, 2],
   align: center}
