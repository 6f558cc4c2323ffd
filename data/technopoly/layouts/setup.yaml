- fill: cream
  radius: 3
  padding: 4
  size: 8
  align: spread
  row:
    - width: 82
      valign: spread
      column:
        - {text: In the middle, style: label, color: accent}
        - height: 45
          align: spread
          row:
            - {piece: "{{ round_track[0] }}", width: 62.7, height: 43.6, put: {start: "{{ round_marker[0] }}"}}
            - width: 17
              valign: middle
              gap: 1
              column:
                - {piece: "{{ attributes[0] }}", show: back, width: 17, height: 23.8}
                - {text: The deck, align: center}
        - height: 36
          gap: 2
          row:
            - {piece: "{{ register[0] }}", width: 27}
            - {piece: "{{ robot_reference[0] }}", width: 15}
            - grow: 1
              gap: 1.2
              valign: middle
              column:
                - {gap: 1.2, height: 8, row: [{piece: "{{ token }}", side: 8, for: token in kind}], for: "kind in [robots, objects, waste]"}
                - {text: The supply of counters}
    - width: 68
      valign: spread
      column:
        - {text: In front of each player, style: label, color: accent}
        - {piece: "{{ status_sheets[0] }}", width: 44.9, height: 60, put: {ready: "{{ repeat(robots[0], values.starting_robots) }}"}}
        - height: 21
          gap: 1.5
          align: center
          row:
            - {piece: "{{ card }}", width: 15, for: "card in attributes[::11][:values.hand]"}
