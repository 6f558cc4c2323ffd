- gap: 2.5
  let: {company: "{{ item.company }}"}
  column:
    - use: masthead
      height: 20
      with: {emblem: "{{ company.emblem }}", title: "{{ company.name }}", motto: "{{ company.motto }}", hue: "{{ company.color }}"}

    - inset: [0, 4]
      gap: 2.5
      row:
        - for: letter in values.project_slots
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
                - {use: slot, with: {hue: accent, locked: no, label: ""}, side: 17.4, for: n in range(values.project_cores)}

    - for: algorithm in values.algorithms
      let: {hue: "{{ algorithm.color }}"}
      inset: [0, 4]
      height: 42
      fill: "{{ hue }} 10%"
      radius: 2.5
      padding: 2.9
      gap: 3
      row:
        - width: 111.4
          valign: spread
          column:
            - {text: ":{{ algorithm.icon }}: {{ algorithm.name }}", style: title, size: 15, color: "{{ hue }}"}
            - {text: "{{ algorithm.about }}", size: 9.5}
            - gap: 1.4
              row:
                - for: n in range(1, algorithm.slots + 1)
                  use: slot
                  side: 17.4
                  with: {locked: "{{ n > algorithm.slots - algorithm.locked }}", label: "T{{ n }}"}
        - table: "{{ algorithm.rows }}"
          grow: 1
          header: [FLOPS, Trust, Buy one row]
          fill: paper
          radius: 1.5
          clip: yes
          header_fill: "{{ hue }}"
          rule: "{{ hue }} 30%"
          cell_padding: [0.6, 1.3]
          size: 9
          cells:
            - {text: "**{{ row.flops }}**", align: center}
            - {text: "{{ row.trust ~ ' :trust:' if row.trust else '–' }}", align: center}
            - {text: "{{ row.result }}"}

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
        - {group: [], x: 20, y: 12, right: 20, slot: spent}
