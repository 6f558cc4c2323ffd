- {rect: "#d9d2c0"}
- {rect: "texture(bricks, 16mm, white / 38%, gap 0mm)"}
- {use: masthead, height: 13}
- y: 15.5
  inset: [0, 5, 4, 5]
  gap: 1.8
  column:
    - {use: power, height: 39, for: power in power_ups}

    - height: 24
      fill: "{{ shield().color }} 9%"
      stroke: "{{ shield().color }}"
      stroke_width: 0.35
      radius: 3
      padding: [1, 3, 2, 3]
      gap: 0.5
      column:
        - grow: 1
          gap: 3
          row:
            - {text: Shield track, style: heading, color: "{{ shield().color }}"}
            - text: "From your next turn: odd rolls cost nothing, no All up or All down, no power-ups. Step down each turn."
              grow: 1
              align: right
        - height: 15
          gap: 4.875
          link: "{{ shield().color }}"
          track:
            - for: n in range(values.shield_track + 1)
              use: space
              with: {hue: "{{ shield().color }}", label: "{{ n or 'Off' }}", start: "{{ 'shield off' if not n }}"}

    - grow: 1
      fill: baize 9%
      stroke: baize
      stroke_width: 0.35
      radius: 3
      padding: [0, 3]
      gap: 1.5
      row:
        - {text: Trade, style: heading, width: 19}
        - grow: 1
          padding: [0, 3, 0, 0]
          text: >-
            Once a game, when a power-up has no uses left: bury 1 to {{ values.trade.most_chips }} chips. Each buys
            {{ some(values.trade.uses_per_chip, 'use') }} of any power-up.
        - {use: space, side: 15, with: {hue: baize, label: Open, start: trade open}}
        - {use: space, side: 15, with: {hue: baize, label: Made, start: ""}}
