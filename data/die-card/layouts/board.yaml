# The seams run at x = 235 and y = 180, between spaces. No text or slot may lie across them.
- use: country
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
      with: {space: "{{ space }}", beside: "{{ 13 < space.number < 22 or space.number > 35 }}"}
      slot: "{{ 'no' if loop.first else 'yes' }}"

- {text: "{{ game.name }}", x: 240, y: 52, width: 150, height: 40, style: poster, size: 100, outline: 1.3mm ink}
- {use: logo, with: {wide: 74}, x: 160, y: 58, width: 74, height: 41.4}

- x: 53
  y: 62
  width: 106
  height: 110
  group:
    - {use: building, with: {title: ":bag: {{ values.places.iStore }}", hue: berry, stripes: 11}}
    - inset: [26, 6, 5, 6]
      column:
        - {use: price-list, with: {scale: 12.5}, grow: 1}
        - text: "Buying takes a turn. Then go to {{ values.places.START }}, unless you warp."
          size: 10.5
          italic: yes
          align: center

- {use: turn-track, with: {goal: "{{ goals['Elf Lord'] }}"}, x: 241, y: 147, width: 177, height: 27}
- {use: turn-track, with: {goal: "{{ goals.Loiterer }}"}, x: 53, y: 185, width: 177, height: 27}

- x: 51
  y: 222
  width: 70
  height: 78
  slot: bank
  group:
    - {use: building, with: {title: The bank, hue: accent, stripes: 7}}
    - {icon: i, side: 17, cx: "{{ 19 + 16 * n }}", cy: "{{ 41 if n == 1 else 45 }}", for: "n in [0, 2, 1]"}
    - inset: [56, 4, 5, 4]
      size: 11
      align: center
      text: |-
        An imaginary roll earns {{ i(values.imaginary_pay) }}.
        You may hold {{ i(values.i_limit) }}; the {{ goals.iShill }}, {{ i(values.shill_limit) }}.

- x: 124
  y: 222
  width: 107
  height: 78
  fill: cream
  stroke: ink
  stroke_width: 0.6
  radius: 4
  padding: 3.5
  valign: spread
  column:
    - height: 28
      align: spread
      row:
        - for: die in values.dice
          gap: 0.8
          row:
            - width: 23
              height: 28
              fill: paper
              stroke: "{{ die.color }}"
              stroke_width: 1.2
              radius: 4
              padding: 2.5
              slot: "{{ die.color }}"
              column:
                - {icon: "die-{{ die.name }}", grow: 1}
                - {text: "{{ die.color }}", style: label, size: 10, align: center}
            - {text: "{{ ['x² +', 'x +', '= 0'][loop.index0] }}", style: title, size: 15}
    - {text: "Look up the dice as they lie. The movement table makes the primes negative for you.", size: 11.5,
       align: center}
    - {use: small-die, size: 12, height: 25}

- use: pile
  with:
    title: Die Cards
    hue: accent
    emblem: cards
    tint: lilac
    text: "Hold {{ values.hand_limit }} at most.\nWin with {{ values.winning_hand }} at most."
  x: 275
  y: 205
  width: 70
  height: 95
  slot: die_cards
- use: pile
  with: {title: Goal cards, hue: rust, emblem: gi_trophy_cup, tint: sun, text: "Face down, shuffled"}
  x: 349
  y: 205
  width: 70
  height: 95
  slot: goals

- {icon: arrow, x: 54, y: 303, side: 7, rotate: 180}
- {text: − clockwise, x: 63, y: 302, width: 80, height: 9, style: title, size: 17}
- {text: + counterclockwise, x: 318, y: 302, width: 90, height: 9, style: title, size: 17, align: right}
- {icon: arrow, x: 410, y: 303, side: 7}
