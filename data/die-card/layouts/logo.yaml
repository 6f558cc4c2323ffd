# The three dice, leaping along a parabola, in a box `wide` mm across and 0.56 as high.
- {path: "M0 56Q50 -20 100 56", view: [100, 56], stroke: paper, stroke_width: "{{ wide / 70 }}",
   dash: [0.1, "{{ wide / 30 }}"]}
- for: die in values.dice
  use: diceling
  with: {hue: "{{ die.color }}", mark: "{{ die.name }}", wide: "{{ wide * 0.3 }}"}
  width: "{{ wide * 0.3 }}"
  height: "{{ wide * 0.35 }}"
  cx: "{{ 18 + 32 * loop.index0 }}%"
  cy: "{{ 33 if loop.index == 2 else 62 }}%"
  rotate: "{{ 18 * loop.index - 36 }}"
