# The table before the first turn. The board is drawn at a quarter of its size.
- fill: accent 10%
  radius: 3
  group:
    - x: 4
      y: 4
      width: 120
      height: 90
      group:
        - piece: "{{ board[0] }}"
          put: {goals back: "{{ goals[0] }}", die_cards back: "{{ die_cards[0] }}"}
        - {x: 15, y: 50, width: 23, height: 21.5, fill: paper, columns: 5, gap: 0.5, grid: [{piece: "{{ i_tokens[0] }}", for: n in range(25)}]}
        - x: 2
          y: 79
          side: 9
          fill: line
          radius: 1
          columns: 2
          grid: [{icon: pawn, color: "{{ pawn.color }}", for: "pawn in filter(supplies, '\"pawn\" in name')"}]
    - x: 128
      y: 4
      width: 32
      gap: 1.5
      size: 8
      column:
        - {height: 21, gap: 1, row: [{piece: "{{ movement[0] }}"}, {piece: "{{ movement[1] }}"}]}
        - {height: 21, gap: 1, row: [{piece: "{{ movement[2] }}"}, {piece: "{{ movement[3] }}"}]}
        - {text: Movement table, align: center}
        - {height: 9, gap: 1.5, row: [{piece: "{{ marker }}", for: "marker in [knife[0], zombies[0], ghosts[0]]"}]}
        - {height: 6, gap: 1.5, align: center, row: [{piece: "{{ marker }}", side: 6, for: marker in turn_markers}]}
        - {text: Markers, align: center}
        - {piece: "{{ reference[0] }}", height: 17}
