- column:
    - {use: masthead, with: {emblem: cog, hint: Move the marker on when everyone has had a turn.}, height: 21}
    - grow: 1
      padding: [4, 6, 5, 6]
      gap: 4
      column:
        - grow: 1
          shape: snake
          columns: 5
          gap: 2.5
          link: ink
          link_width: 1.6
          track:
            - for: n in range(1, values.die + 1)
              slot: "{{ 'start' if n == 1 else 'yes' }}"
              fill: "{{ 'brass ' ~ round(stops(n) * 130 - 40) ~ '%' if stops(n) else 'accent 9%' }}"
              stroke: "{{ 'rust' if stops(n) else 'accent' }}"
              stroke_width: 0.4
              radius: 2
              valign: middle
              column:
                - {text: "{{ n }}", style: numeral, size: 23, align: center}
                - {text: Start, style: label, align: center, if: n == 1}
                - {text: ":d20: Ends on 1–{{ n }}", size: 8.5, bold: yes, align: center, if: stops(n)}
        - height: 12
          gap: 8
          row:
            - text: >-
                **After a round marked :d20:, roll the d{{ values.die }}.** At or under the round number, the game ends,
                and the highest score wins. A game lasts {{ fixed(mean_length(), 2) }} rounds on average.
              grow: 1
            - {use: scoring, width: 48}
