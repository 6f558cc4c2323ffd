# The table before the first round, as one player sees it.
- let: {me: "{{ values.companies[0] }}", first: "{{ filter(projects, stage=1) }}"}
  fill: steel
  radius: 3
  group:
    - x: 5
      y: 9
      width: 66.5
      height: 91.7
      group:
        - {piece: "{{ project_board[0] }}", put: {rate: "{{ markers[0] }}", magnitude: "{{ markers[1] }}"}}
        - for: project in first[:values.project_spaces | length]
          width: 22.2
          height: 31.1
          x: "{{ 10.3 + 23.6 * (loop.index0 % 2) }}"
          y: "{{ 12.4 + 39.6 * (loop.index0 // 2) }}"
          group:
            - piece: "{{ project }}"
            - {piece: "{{ rolls[loop.index * 2 % rolls | length] }}", side: 5.6, right: 1.7, y: 6.5}

    - x: 75
      y: 9
      width: 17
      gap: 2
      column:
        - {piece: "{{ first[-1] }}", show: back, width: 17}
        - {text: Project deck, align: center, size: 8}
        - {gap: 0.5, height: 5.3, row: [{piece: "{{ token }}", for: token in trust}]}
        - {gap: 0.5, height: 5.3, row: [{piece: "{{ token }}", for: "token in rolls[:3]"}]}
        - {text: The bank, align: center, size: 8}
        - {columns: 3, gap: 0.5, height: 11, grid: [{piece: "{{ core }}", show: 4, for: core in cores}]}
        - {text: Your reserve, align: center, size: 8}

    - x: 95
      y: 9
      width: 66.5
      height: 88.9
      group:
        - {piece: "{{ player_boards[0] }}", put: {locked: "{{ repeat(locks[0], sum(values.algorithms, 'locked')) }}"}}
        - {piece: "{{ cores[0] }}", show: "{{ n % 5 + 2 }}", side: 5.6, x: "{{ 12 + 7 * n }}", y: 78.5, for: n in range(values.starting_cores)}
    - {text: In the middle, style: label, color: accent, x: 5, y: 3, height: 5, width: 60}
    - {text: In front of each player, style: label, color: accent, x: 95, y: 3, height: 5, width: 60}
