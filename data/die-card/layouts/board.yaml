- rect: cream
- {use: graph, with: {hue: accent 12%, across: 48, down: 33}, inset: 48}
- inset: 6
  shape: edge
  columns: 14
  depth: 41
  gap: 1.5
  start: bottom-left
  direction: counterclockwise
  link: ink
  link_width: 5
  track:
    - for: space in values.spaces
      use: space
      with: {space: "{{ space }}"}
      slot: "{{ 'no' if loop.first else 'yes' }}"

- inset: [54, 54, 50, 54]
  gap: 6
  column:
    # The turn tracks, each on the side nearest its place.
    - height: 30
      gap: 16
      row:
        - for: goal in filter(goals, 'turns') | reverse
          grow: 1
          gap: 2
          color: "{{ goal.color }}"
          column:
            - {text: ":{{ goal.icon }}: The {{ goal.name }}’s turns", style: title, size: 18}
            - height: 17
              gap: 1.2
              link: current
              track:
                - for: turn in range(1, goal.turns + 1)
                  text: "{{ turn }}"
                  fill: "{{ goal.color if loop.last else 'paper' }}"
                  color: "{{ 'paper' if loop.last else goal.color }}"
                  stroke: "{{ goal.color }}"
                  stroke_width: 0.5
                  radius: 2.5
                  style: title
                  size: 18
                  align: center
                  slot: yes

    - height: 98
      gap: 10
      row:
        - width: 104
          fill: paper
          stroke: berry
          stroke_width: 0.6
          radius: 4
          padding: 4
          gap: 2
          column:
            - {text: ":bag: {{ values.places.iStore }}", style: title, size: 24, color: berry}
            - {use: price-list, with: {scale: 12.5}, grow: 1}
            - {text: "Buying takes a turn. Then go to {{ values.places.START }}, unless you warp.", size: 10.5, italic: yes, color: muted}
        - grow: 1
          column:
            - {text: "{{ game.name }}", style: title, size: 92, color: accent, align: center}
            - {use: logo, with: {wide: 108}, width: 108, height: 60.5}
        - {use: pile, width: 73, with: {title: Goal cards, hue: rust, emblem: flag, text: "Face down, shuffled"}, slot: goals}

    - height: 98
      gap: 10
      row:
        - width: 104
          use: pile
          with: {title: The bank, hue: ink, emblem: i, text: "An imaginary roll earns {{ i(values.imaginary_pay) }}.\nYou may hold {{ i(values.i_limit) }}; the {{ goals.iShill }}, {{ i(values.shill_limit) }}."}
          slot: bank
        - grow: 1
          valign: spread
          column:
            - gap: 4
              align: center
              height: 40
              row:
                - for: die in values.dice
                  gap: 4
                  row:
                    - side: 36
                      fill: paper
                      stroke: "{{ die.color }}"
                      stroke_width: 1.6
                      radius: 5
                      padding: 4
                      slot: "{{ die.color }}"
                      column:
                        - {icon: "die-{{ die.name }}", grow: 1}
                        - {text: "{{ die.color }}", style: label, size: 11, align: center}
                    - {text: "{{ ['x² +', 'x +', '= 0'][loop.index0] }}", style: title, size: 24}
            - {text: "Look up the dice as they lie. The movement table makes the primes negative for you.", size: 12.5, align: center}
            - {use: small-die, size: 14, height: 32}
        - {use: pile, width: 73, with: {title: Die Cards, hue: accent, emblem: cards, text: "Hold {{ values.hand_limit }} at most.\nWin with {{ values.winning_hand }} at most."}, slot: die_cards}

    - grow: 1
      gap: 4
      align: center
      style: title
      size: 17
      row:
        - {icon: arrow, side: 9, rotate: 180}
        - {text: − clockwise, width: 70}
        - {text: + counterclockwise, width: 70, align: right}
        - {icon: arrow, side: 9}
