- let: {company: "{{ item.company }}"}
  fill: "{{ company.color }} 8%"
  gap: 2.5
  column:
    - {use: masthead, height: 25}

    - inset: [0, 4]
      gap: 2.5
      row:
        - for: letter in values.project_spaces
          grow: 1
          height: 47.5
          fill: accent 13%
          stroke: accent
          stroke_width: 0.4
          radius: 2.5
          clip: yes
          group:
            - {text: ":flag: Project {{ letter }}", height: 7, fill: accent, color: paper, style: title, size: 11,
               align: center}
            - grid: [{icon: socket, color: accent, slot: core, side: 17.4, for: n in range(values.project_cores)}]
              inset: [9, 3.5, 2, 3.5]
              columns: 2
              gap: 1.4

    - {use: algorithm, inset: [0, 4], height: 41.5, for: algorithm in values.algorithms}

    - let: {place: "{{ tables.places[company.place] }}", sky: {land: "{{ company.color }} 55%", low: paper}}
      grow: 1
      fill: "linear-gradient(({{ company.color }} 8%), (corona 35%))"
      group:
        - {use: horizon, with: {tiles: 4, tile: 47.5}}
        - {text: Spent Cores, x: 7, height: 8, style: title, size: 15, color: "{{ company.color }}"}
        - {text: Rolled and new cores wait here until the next round., x: 60, right: 7, height: 8, size: 9.5,
           align: right}
        - {x: 45, y: 12, right: 45, row: [{group: [], grow: 1, slot: spent, for: n in range(values.starting_cores)}]}
