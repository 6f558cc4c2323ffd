- gap: 6
  row:
    - width: 371
      gap: 2
      column:
        - {use: heading, height: 8, with: {title: Functions, note: Refill a space as soon as its card is taken.}}
        - grow: 1
          gap: 2.5
          rows: 1
          grid:
            - {use: spot, with: {sign: function, title: Function deck, place: functions}}
            - {use: spot, with: {sign: card, title: Face-up Function, place: offer}, for: n in range(values.function_row)}
            - {use: spot, with: {sign: cross, title: Function discards, place: yes}}
    - grow: 1
      gap: 2
      column:
        - {use: heading, height: 8, with: {title: Volatility, note: Keep your hand secret.}}
        - grow: 1
          gap: 2.5
          rows: 1
          grid:
            - {use: spot, with: {sign: volatility, title: Volatility deck, place: volatility}}
            - {use: spot, with: {sign: cross, title: Volatility discards, place: yes}}
