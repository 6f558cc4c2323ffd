- let: {cards: "{{ copies(attributes) }}", rows: "{{ list_rows() }}", span: "{{ list_span() }}"}
  column:
    - use: masthead
      with:
        emblem: d20
        hint: To draw without cards, roll the d{{ values.die }} for a column, then for a row. Roll again if it matches none.
      height: 20
    - grow: 1
      padding: [2, 4, 4, 4]
      gap: 1.2
      row:
        - width: 7
          column:
            - {text: Row, style: label, size: 7, height: 5, align: center}
            - grow: 1
              columns: 1
              grid:
                - {text: "{{ n + 1 }}", style: numeral, size: 11, align: center, fill: "{{ 'none' if n % 2 else 'cream' }}", for: n in range(rows)}
        - for: c in range(values.list_columns)
          width: 59.8
          column:
            - {text: "Column roll {{ c * span + 1 }}–{{ c * span + span }}", style: label, height: 5, fill: ink, color: paper, align: center}
            - grow: 1
              columns: 1
              grid:
                - for: card in cards[c * rows:c * rows + rows]
                  fill: "{{ card.color }} {{ 11 if loop.index % 2 else 3 }}%"
                  gap: 1.2
                  row:
                    - {text: "{{ c * rows + loop.index }}", width: 4.6, fill: "{{ card.color }}", color: paper, bold: yes, size: 8, align: center}
                    - {text: "**{{ card.name | plain }}.** {{ card.text | replace('**', '') | replace('\n', ' ') }}", grow: 1, size: 7.8, leading: 1.05, padding: [0, 0.8, 0, 0]}
