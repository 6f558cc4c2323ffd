- use: heading
  x: 62.7
  y: 24
  width: 118
  height: 7.5
  with: {title: Functions, note: Refill a space as soon as its card is taken.}
- let: {land: no, lefts: [62.7, 122.2, 183.2, 242.7, 302.2, 363.2]}
  y: 33.5
  height: 90.5
  group:
    - use: spot
      x: "{{ lefts[0] }}"
      width: 58.6
      with: {sign: gi_card_discard, title: Function discards, place: yes}
    - {use: spot, x: "{{ lefts[1] }}", width: 58.6, with: {sign: function, title: Function deck, place: functions}}
    - use: spot
      for: n in range(values.function_row)
      x: "{{ lefts[2 + n] }}"
      width: 58.6
      with: {sign: gi_card_pickup, title: Face-up Function, place: offer}
- text: "{{ game.name }}"
  style: title
  size: 47
  color: paper
  outline: 0.7mm night
  align: center
  x: 423
  right: 23
  y: 27
  height: 22
