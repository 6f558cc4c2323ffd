- use: heading
  width: 95
  height: 7.5
  with: {title: Capital, note: "Worth {{ values.score.capital }} points each at the end."}
- grid:
    - use: spot
      for: card in capital
      with: {sign: "{{ card.input }}", title: "{{ card.name | replace(' ', '\n') }}", place: "{{ card.input }} capital"}
  let: {land: city, hue: fall}
  y: 10
  width: 95
  height: 132
  columns: 2
  gap: 2
- {use: heading, x: 98, height: 7.5, with: {title: Volatility, note: Hands are secret.}}
- grid:
    - {use: spot, with: {sign: volatility, title: Volatility deck, place: volatility}}
    - {use: spot, with: {sign: gi_card_discard, title: Volatility discards, place: yes}}
  let: {land: chart, hue: rise}
  x: 98
  y: 10
  height: 184
  columns: 1
  gap: 3
