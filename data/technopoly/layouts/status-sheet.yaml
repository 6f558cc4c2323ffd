- column:
    - use: masthead
      with: {pose: cheer, hint: "Give each type of Object a bay, and pile up counters or pencil in the amount."}
      height: 21
    - grow: 1
      padding: [2, 6, 6, 6]
      gap: 3
      column:
        - height: 9
          gap: 3
          row:
            - {use: blank, with: {words: Company}, grow: 1}
            - {use: blank, with: {words: Final score}, width: 42}
        - height: 46
          gap: 3
          row:
            - {use: bay, with: {title: Robots ready, emblem: bot-stand, hue: accent,
                                crew: "{{ values.starting_robots }}"}, grow: 1}
            - {use: bay, with: {title: Robots used or new, emblem: bot-sleep, hue: accent, crew: 0}, grow: 1}
            - {use: bay, with: {title: Waste, emblem: prop_pollutant, hue: sludge, crew: 0}, grow: 1}
        - grow: 1
          columns: 3
          gap: 3
          grid:
            - {use: object-bay, for: n in range(values.bays)}
