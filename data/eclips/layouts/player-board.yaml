- gap: 2.5
  let: {company: "{{ item.company }}"}
  column:
    - use: masthead
      height: 20
      with: {emblem: "{{ company.emblem }}", title: "{{ company.name }}", motto: "{{ company.motto }}", hue: "{{ company.color }}"}

    - inset: [0, 4]
      gap: 2.5
      row:
        - for: letter in values.project_spaces
          grow: 1
          fill: accent 10%
          radius: 2.5
          padding: [1.6, 2.9, 2.6, 2.9]
          gap: 1.2
          column:
            - {text: ":flag: Project {{ letter }}", style: title, size: 11, color: accent}
            - columns: 2
              gap: 1.4
              grid:
                - {use: slot, with: {hue: accent, locked: no}, side: 17.4, for: n in range(values.project_cores)}

    - {use: algorithm, inset: [0, 4], height: 42, for: algorithm in values.algorithms}

    - grow: 1
      inset: [0, 4, 4, 4]
      radius: 2.5
      stroke: "{{ company.color }}"
      stroke_width: 0.5
      dash: [2, 1.2]
      padding: 2.9
      group:
        - {icon: "{{ company.emblem }}", color: "{{ company.color }} 14%", side: 26, right: 3, cy: 50%}
        - column:
            - {text: Spent Cores, style: title, size: 15, color: "{{ company.color }}"}
            - {text: Rolled and new cores wait here until the next round., size: 9.5}
        - {x: 45, y: 12, right: 45, row: [{group: [], grow: 1, slot: spent, for: n in range(values.starting_cores)}]}
