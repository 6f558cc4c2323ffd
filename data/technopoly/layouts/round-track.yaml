- {use: scenery, with: {sky: dusk, place: works, span: 190, tall: 24, floor: 2, sun: 70%}, height: 28}
- use: cast
  with:
    floor: 1
    figures:
      - {icon: prop_manipulator, x: 104, side: 22}
      - {icon: prop_crate, x: 119, side: 9}
      - {icon: bot-cheer, x: 134, side: 22}
      - {icon: prop_engine, x: 155, side: 17}
      - {icon: prop_puff, x: 162, side: 7, up: 17}
      - {icon: prop_transmitter, x: 177, side: 23}
  height: 28
- column:
    - {text: "{{ item.name }}", style: title, size: 19}
    - {text: Move the marker on when everyone has had a turn., size: 8.5}
  y: 6
  width: 80
  height: 16
  padding: [1, 3, 1, 6]
  radius: [0, 3, 3, 0]
  valign: middle
  fill: accent
  color: paper
- {rect: accent, y: 28}
# A conveyor belt, which runs out along the top and back along the foot.
- track:
    - column:
        - {text: "{{ n }}", style: numeral, size: 19, align: center}
        - {text: Start, style: label, align: center, if: n == 1}
        - {text: "Ends on\n1–{{ n }}", size: 8, leading: 1, bold: yes, align: center, if: stops(n)}
      for: n in range(1, values.die + 1)
      slot: "{{ 'start' if n == 1 else 'yes' }}"
      fill: "{{ 'brass ' ~ round(stops(n) * 90 + 10) ~ '%' if stops(n) else 'cream' }}"
      radius: 2
      valign: middle
  shape: snake
  columns: 10
  gap: 1.8
  link: brass
  link_width: 3
  inset: [29.5, 3, 15.5, 3]
  padding: 1.5
  radius: 3
  fill: ink
- row:
    - text: >-
        **After a round marked “Ends on”, roll the d{{ values.die }} :d20:.** At or under the round number, the game
        ends, and the highest score wins. A game lasts {{ fixed(mean_length(), 2) }} rounds on average.
      grow: 1
    - {use: scoring, width: 48}
  x: 3
  right: 3
  bottom: 3
  height: 11.5
  padding: [1, 3]
  gap: 8
  radius: 2
  fill: cream
