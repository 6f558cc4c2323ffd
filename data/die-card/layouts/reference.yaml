- column:
    - height: 12
      fill: accent
      color: paper
      padding: [2, 5, 0.5, 5]
      row:
        - {text: "{{ item.name }}", style: title, size: 16, grow: 1}
        - {text: ":d12: {{ game.name }}", style: title, size: 12, color: sun}
    - grow: 1
      padding: [2.5, 5, 4, 5]
      gap: 1
      valign: spread
      size: 8.5
      column:
        - {text: "**Win** by meeting your Goal with **{{ values.winning_hand }} Die Cards** at most. You may hold {{ values.hand_limit }} Die Cards ({{ values.bonus_limit }} Bonus among them), one Goal and {{ i(values.i_limit) }}.", fill: sun 30%, radius: 2, padding: [1, 2]}
        - {text: On your turn do one thing, style: title, size: 11, color: accent}
        - text: |-
            **Move.** Roll :die-a: :die-b: :die-c: and choose a move from the table: + is counterclockwise. If it is imaginary, take {{ i(values.imaginary_pay) }} and move by the d{{ values.draws | length }}.
            **Trade.** Each offers one kind of thing: :i:, a Goal, revealed Bonus cards, or taking Die Cards off the other’s hands.
            **Use a card** that takes a turn · **Return a Bonus** · **Buy** at the {{ values.places.iStore }} · **Be cured** at the Fountain · **Pass** ({{ goals['Elf Lord'] }} in the Forest) · **Quit** and be a ghost.
        - {use: small-die, height: 16}
        - {text: "When you land: dropped cards, then pawns, then the space", style: title, size: 11, color: accent}
        - table: "{{ values.places[1:] }}"
          stripe: accent 7%
          cell_padding: [0.4, 1]
          cells:
            - {text: ":{{ row.icon }}: **{{ row.name }}**", color: "{{ row.color }}", width: 39}
            - {text: "{{ row.text }}", size: 8}
        - {text: "{{ values.places.iStore }}: buy one thing, then go to {{ values.places.START }} unless you warp", style: title, size: 11, color: berry}
        - {use: price-list, with: {scale: 8.5}, height: 27}
