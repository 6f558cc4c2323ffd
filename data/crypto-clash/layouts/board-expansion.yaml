- gap: 2
  column:
    - {use: heading, height: 8, with: {title: Expansion row, note: These Markets cannot be claimed until they are built.}}
    - height: 47
      gap: 4
      rows: 1
      grid:
        - {use: spot, with: {sign: target, title: Tablet stack, place: tablets}}
        - for: n in range(values.expansion_row)
          group:
            - {use: spot, with: {sign: expand, title: Face-up tablet, place: "{{ 'starter' if loop.first else 'expansion' }}"}}
            - {rect: none, side: 12, right: 4, y: 3, slot: prize}
    - {use: heading, height: 8, with: {title: Rounds, note: "As a round begins, its gems go to the tablets above."}}
    - height: 31
      gap: 2.5
      rows: 1
      grid:
        - for: n in range(1, values.rounds + 1)
          fill: "orange {{ 35 if n > values.extra_share_after else 18 }}%"
          radius: 3
          padding: 2.5
          valign: spread
          column:
            - row:
                - {text: "{{ n }}", style: figure, size: 30}
                - {text: "{{ 'Then take your\\nextra Share' if n == values.extra_share_after else 'Then the\\nfinal score' if loop.last }}", style: label, align: right, grow: 1}
            - height: 13
              align: spread
              row:
                - {fill: paper, side: 13, radius: 1, padding: 3, slot: rounds, group: [{polygon: 4, star: 0.71, fill: ruby 35%}], for: gem in range(gems_per_round())}
    - grow: 1
      inset: [2, 0, 0, 0]
      fill: night
      radius: 3
      padding: [3, 5]
      gap: 5
      row:
        - {use: logo, side: 22}
        - {text: "{{ game.name }}", style: title, size: 50, color: paper}
        - {use: candles, grow: 1, with: {bars: 30, trend: rise, seed: 3, hue: orange, ground: night}}
