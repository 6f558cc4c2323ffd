# The table before the first round, as one player sees it.
- let: {first: "{{ filter(projects, stage=1)[:values.project_spaces | length] }}"}
  fill: steel
  radius: 3
  group:
    - x: 4
      y: 4
      width: 66.5
      height: 91.7
      group:
        - piece: "{{ project_board[0] }}"
          put: {rate: "{{ markers[0] }}", magnitude: "{{ markers[1] }}", project: "{{ first }}"}
        - piece: "{{ rolls[loop.index * 2 % rolls | length] }}"
          for: project in first
          side: 5.6
          x: "{{ 11.4 + 23.6 * (loop.index0 % 2) }}"
          y: "{{ 20.2 + 37.45 * (loop.index0 // 2) }}"

    - {piece: "{{ first[0] }}", id: deck, show: back, x: 74, y: 4, width: 22.2, height: 31.1}
    - {grid: [{piece: "{{ token }}", for: "token in trust | list + rolls | list"}], id: bank, columns: 3, gap: 0.8,
       x: 76, y: 76, width: 18.4, height: 18.4}
    - {grid: [{piece: "{{ core }}", show: 4, for: core in cores}], id: reserve, columns: 6, gap: 0.8,
       x: 127, y: 92, width: 35.2, height: 5.2}

    - x: 100
      y: 4
      width: 61.6
      height: 82.4
      group:
        - {piece: "{{ player_boards[0] }}", put: {locked: "{{ repeat(locks[0], sum(values.algorithms, 'locked')) }}"}}
        - {row: [{piece: "{{ cores[0] }}", show: "{{ n + 2 }}", side: 5.2, for: n in range(values.starting_cores)}],
           id: start, gap: 1, x: 4, y: 74, width: 24, height: 5.2}

    # Where the numbers point.
    - {group: [], slot: "{{ name }}", cx: "{{ x }}", cy: "{{ y }}", side: 1,
       for: "name, x, y in [('company', 150, 6), ('locks', 136, 42), ('score', 7, 86), ('cards', 30, 18)]"}
