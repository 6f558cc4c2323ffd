- {use: heading, height: 7.5, with: {title: Expansion row, note: These Markets cannot be claimed until they are built.}}
- grid:
    - {use: spot, with: {sign: target, title: Tablet stack, place: tablets}}
    - for: n in range(values.expansion_row)
      group:
        - use: spot
          with: {sign: expand, title: Face-up tablet, place: "{{ 'starter' if loop.first else 'expansion' }}"}
        - {rect: none, side: 12, right: 4, y: 3, slot: prize}
  let: {land: grid, hue: harbour}
  x: 19
  right: 19
  y: 10
  height: 96
  columns: 2
  gap: 3
- use: heading
  y: 109
  height: 7.5
  with: {title: Rounds, note: "As a round begins, its gems go to the tablets above."}
- grid:
    - for: n in range(1, values.rounds + 1)
      fill: "linear-gradient(cream, (orange {{ 15 + 9 * n }}%))"
      stroke: night
      stroke_width: 0.4
      radius: 2.5
      padding: 1
      column:
        - grid:
            - {text: "{{ n }}", style: figure, size: 30}
            - for: gem in range(gems_per_round())
              group: [{polygon: 4, star: 0.71, fill: ruby 35%}]
              fill: paper
              radius: 1
              padding: 3
              slot: rounds
          height: 25.5
          columns: 2
          gap: 0.6
        - text: >-
            {{ 'Then take your extra Share' if n == values.extra_share_after
            else 'Then the final score' if loop.last else 'Round' }}
          style: label
          align: center
          leading: 1
          grow: 1
  y: 118.5
  height: 37
  rows: 1
  gap: 1.5
- use: heading
  y: 158.5
  height: 7.5
  with: {title: Extra Shares, note: "They join in after round {{ values.extra_share_after }}."}
- grid:
    - for: player in values.players
      fill: "{{ player.color }} 22%"
      stroke: night
      stroke_width: 0.4
      radius: [0, 0, 6, 6]
      padding: 1.5
      valign: spread
      column:
        - {group: [{icon: pawn, color: line}], side: 20, radius: 3, fill: paper, padding: 5, slot: extra}
        - {text: ":{{ player.emblem }}: {{ player.name }}", style: label, size: 11, align: center}
  x: 8
  right: 8
  y: 166
  height: 29
  rows: 1
  gap: 12
