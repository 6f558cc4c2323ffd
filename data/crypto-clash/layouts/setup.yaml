# The board before the first round. Places are in the board's own millimetres, scaled by k.
- let: {k: "{{ canvas.width / 550 }}"}
  group:
    - piece: "{{ board[0] }}"
    - for: card in [functions[0], functions[5], functions[13], functions[25], functions[31]]
      piece: "{{ card }}"
      show: "{{ 'back' if loop.first else 'front' }}"
      width: "{{ 57 * k }}"
      cx: "{{ (55.9 + 62.25 * loop.index0) * k }}"
      cy: "{{ 80 * k }}"
    - {piece: "{{ volatility[0] }}", show: back, width: "{{ 57 * k }}", cx: "{{ 432.6 * k }}", cy: "{{ 80 * k }}"}
    - for: tablet in [tablets.Foundry, tablets.Starter, tablets.Freeport, tablets['Mining Pool']]
      let: {at: "{{ 59.9 + 71.75 * loop.index0 }}", open: "{{ not loop.first }}"}
      group:
        - {piece: "{{ tablet }}", show: "{{ 'front' if open else 'back' }}", width: "{{ 63.5 * k }}", cx: "{{ at * k }}", cy: "{{ 325.5 * k }}"}
        - {piece: "{{ gems[0] }}", side: "{{ 12 * k }}", cx: "{{ (at + 24) * k }}", cy: "{{ 311 * k }}", if: open}
    - for: [n in range(values.rounds), gem in range(gems_per_round())]
      piece: "{{ gems[0] }}"
      side: "{{ 12 * k }}"
      cx: "{{ (35 + 47.58 * n + 13.54 * gem) * k }}"
      cy: "{{ 383 * k }}"
    - {piece: "{{ card }}", width: "{{ 44.5 * k }}", cx: "{{ (341.4 + 52.75 * loop.index0) * k }}", cy: "{{ 335.5 * k }}", for: card in capital}
    - {piece: "{{ share }}", side: "{{ 18 * k }}", cx: "{{ (341.4 + 52.75 * loop.index0) * k }}", cy: "{{ 400.5 * k }}", for: share in shares}
    - {piece: "{{ marker }}", side: "{{ 14 * k }}", cx: "{{ (8 + 2.4 * loop.index0) * k }}", cy: "{{ (8 + 2.4 * loop.index0) * k }}", for: marker in markers}
