# It follows the deck: a column holds no more cards than the die has faces.
- let: {cards: "{{ copies(attributes) }}", rows: "{{ list_rows() }}", span: "{{ list_span() }}"}
  column:
    - use: masthead
      with:
        pose: think
        hint: Look up any Attribute here. To draw with no deck, roll the d{{ values.die }} for a column, then a row.
      height: 20
    - row:
        - column:
            - {text: "Column roll {{ c * span + 1 }}–{{ c * span + span }}", style: label, height: 5, fill: ink,
               color: paper, align: center}
            - row:
                - {text: "{{ loop.index }}", width: 4.2, fill: "{{ card.color }}", color: paper, bold: yes,
                   align: center}
                - text: >-
                    :{{ values.groups[card.type].icon }}: **{{ card.name | plain }}.**
                    {{ card.text | replace('**', '') | replace('\n', ' ') }}
                  grow: 1
                  padding: [0.5, 0]
                - {text: "#{{ c * rows + loop.index }}", size: 7, color: muted, width: 4.6, align: center}
              for: card in cards[c * rows:c * rows + rows]
              fill: "{{ card.color }} {{ 11 if loop.index % 2 else 3 }}%"
              gap: 1
          for: c in range(list_width())
          width: "{{ 187 / list_width() }}"
          valign: spread
      grow: 1
      padding: [2, 4, 4, 4]
      align: spread
      size: "{{ 9 if list_width() < 4 else 7.8 }}"
      leading: 1.05
