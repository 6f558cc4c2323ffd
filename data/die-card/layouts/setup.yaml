# The table before the first turn, 172 x 102 mm.
- {rect: wood 25%, radius: 3}
- piece: "{{ board[0] }}"
  x: 3
  y: 3
  width: 125.3
  height: 96
  put: {goals back: "{{ goals[0] }}", die_cards back: "{{ die_cards[0] }}"}
- {id: coins, x: 18, y: 69, width: 16, height: 13, columns: 4,
   grid: [{piece: "{{ i_tokens[0] }}", for: n in range(12)}]}
- {id: players, x: 1, y: 87, width: 25, height: 10, gap: 0.4, row: [{piece: "{{ pawn }}", for: pawn in pawns}]}
- x: 135
  y: 3
  width: 34
  height: 96
  valign: spread
  column:
    - {id: tables, height: 46, columns: 2, gap: 1, grid: [{piece: "{{ sheet }}", for: sheet in movement}]}
    - id: markers
      height: 17
      columns: 3
      gap: 1
      grid:
        - {piece: "{{ marker }}", for: "marker in [knife[0], zombies[0], ghosts[0]]"}
        - {piece: "{{ marker }}", side: 5.5, for: marker in turn_markers}
        - {icon: die, side: 6}
    - id: references
      height: 26
      group:
        - {piece: "{{ reference[0] }}", x: "{{ 5.5 * n }}", width: 17, for: n in range(reference.count)}
