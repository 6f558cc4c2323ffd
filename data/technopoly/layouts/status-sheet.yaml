- column:
    - {use: masthead, with: {emblem: robot, hint: "Give each type of Object a bay, and pile up counters or pencil in the amount."}, height: 21}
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
            - {use: bay, with: {title: Robots ready, emblem: robot, hue: accent, crew: "{{ values.starting_robots }}"}, grow: 1}
            - {use: bay, with: {title: Robots used or new, emblem: robot, hue: accent, crew: 0}, grow: 1}
            - {use: bay, with: {title: Waste, emblem: waste, hue: sludge, crew: 0}, grow: 1}
        - grow: 1
          columns: 3
          gap: 3
          grid:
            - for: n in range(values.bays)
              stroke: rust
              stroke_width: 0.35
              radius: 2
              padding: [1, 2.5, 2, 2.5]
              gap: 1.5
              column:
                - {use: blank, with: {words: Object}, height: 7}
                - align: spread
                  row:
                    - {use: tick, with: {words: "{{ words }}"}, for: "words in ['Machine', 'Fuel', 'I hold rights']"}
                - {grow: 1, slot: yes, group: [{icon: object, color: rust 11%, side: 17, cx: 50%, cy: 50%}]}
