- {rect: wood 30%, radius: 3}
- {piece: "{{ round_track[0] }}", x: 4, y: 4, width: 72, height: 32.6, put: {start: "{{ round_marker[0] }}"}}
- {piece: "{{ register[0] }}", x: 4, y: 43, width: 29, height: 38.8}
- {piece: "{{ attributes[0] }}", id: deck, show: back, x: 80, y: 8, width: 19, height: 26.6}
- column:
    - {row: [{piece: "{{ token }}", side: 10, for: token in kind}], for: "kind in [robots, objects, waste]", gap: 1.5,
       height: 10}
  id: supply
  x: 38
  y: 46
  width: 45
  height: 34
  gap: 1.5
- {icon: d20, id: die, side: 11, x: 87, y: 44, color: accent}
- {piece: "{{ status_sheets[0] }}", x: 104, y: 4, width: 41, height: 54.8,
   put: {ready: "{{ repeat(robots[0], values.starting_robots) }}"}}
- {piece: "{{ robot_reference[0] }}", x: 148, y: 6, width: 19, height: 13.6}
- {piece: "{{ card_list[0] }}", x: 148, y: 26, width: 19, height: 25}
- group:
    - {piece: "{{ attributes[n * 11] }}", for: n in range(values.hand), width: 15, height: 21, cy: 50%,
       x: "{{ n * 30 / values.hand + n * 3 }}", rotate: "{{ n * 8 - 8 }}"}
  id: hand
  x: 104
  y: 60
  width: 42
  height: 24
