- {rect: accent}
- {rect: cream, inset: [17, 2.5, 2.5, 2.5], radius: 3}
- {text: "{{ item.name }}", x: 6, y: 3, width: 80, height: 12, style: title, size: 22, color: paper}
- for: die in values.dice
  use: diceling
  with: {hue: "{{ die.color }}", mark: "{{ die.name }}", wide: 12}
  x: "{{ 85 + 13.5 * loop.index0 }}"
  y: 3.8
  width: 12
  height: 14
- inset: [19.5, 5.5, 4.5, 5.5]
  gap: 1
  valign: spread
  size: 8.5
  column:
    - text: >-
        **Win** by meeting your Goal with **{{ values.winning_hand }} Die Cards** at most, not counting
        {{ die_cards['CAT!'] }} You may hold {{ values.hand_limit }} Die Cards ({{ values.bonus_limit }} Bonus
        among them), one Goal and {{ i(values.i_limit) }}.
      fill: sun 45%
      radius: 2
      padding: [1, 2]
    - {text: On your turn do one thing, style: title, size: 11, color: accent}
    - text: >-
        **Move.** Roll :die-a: :die-b: :die-c: and choose a move from the table: + is counterclockwise.
        If it is imaginary, take {{ i(values.imaginary_pay) }} and move by the d{{ values.draws | length }}.
    - text: >-
        **Trade.** Each offers one kind of thing: :i:, a Goal, revealed Bonus cards, or taking Die Cards off
        the other’s hands.
    - text: >-
        **Use a card** that takes a turn · **Return a Bonus** · **Buy** at the {{ values.places.iStore }} ·
        **Be cured** at the Fountain · **Pass the turn** ({{ goals['Elf Lord'] }} in the Forest) ·
        **Quit** and be a ghost.
    - {use: small-die, height: 16}
    - {text: "When you land: dropped cards, then pawns, then the space", style: title, size: 11, color: accent}
    - table: "{{ values.places[1:] }}"
      stripe: accent 10%
      cell_padding: [0.4, 1]
      cells:
        - {text: ":{{ row.icon }}: **{{ row.name }}**", color: "{{ row.color }}", width: 39}
        - {text: "{{ row.text }}", size: 8}
    - text: "{{ values.places.iStore }}: buy one thing, then go to {{ values.places.START }} unless you warp"
      style: title
      size: 11
      color: berry
    - {use: price-list, with: {scale: 8.5}, height: 27}
