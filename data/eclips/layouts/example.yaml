# The worked round: `card` with its `token`, and the `pools` that are rolled, each with what it earns.
- {rect: steel, radius: 3}
- {piece: "{{ card }}", x: 4, y: 3, width: 55, height: 77}
- {piece: "{{ token }}", x: 6.8, y: 16.3, side: 13.8}
- {group: [], slot: reached, x: 55, y: 61, side: 1}
- {group: [], slot: both, x: 55, y: 69, side: 1}
- {group: [], slot: "roll-{{ n }}", x: 75, y: "{{ 26.5 * n - 8 }}", side: 1, for: "n in [1, 2]"}
- for: pool in pools
  x: 76
  right: 4
  y: "{{ 26.5 * loop.index0 + 3 }}"
  height: 24
  fill: paper
  stroke: "{{ pool.company.color }}"
  stroke_width: 0.4
  radius: 2.5
  clip: yes
  group:
    - {text: ":{{ pool.company.emblem }}: {{ pool.company.name }} · {{ pool.where }}", height: 6.5, padding: [0, 3],
       fill: "{{ pool.company.color }}", color: paper, style: title, size: 10}
    - {row: [{piece: "{{ cores[0] }}", show: "{{ face }}", side: 12, for: face in pool.faces}], gap: 1.5,
       x: 3, y: 9, width: 25.5, height: 12}
    - {text: "= {{ pool.total }} :flops:", x: 30, y: 7, width: 17, style: title, size: 14}
    - {text: "{{ pool.result }}", x: 48, y: 7, right: 2, size: 10, leading: 1.15}
