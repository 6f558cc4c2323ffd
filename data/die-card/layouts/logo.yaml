# The three dice, tumbling along a parabola, in a box `wide` mm across and 0.56 as high.
- {path: "M2 2Q50 82 98 2", view: [100, 56], stroke: sun, stroke_width: "{{ wide / 45 }}"}
- for: die in values.dice
  use: d12
  with: {hue: "{{ die.color }}", mark: "{{ die.name }}", wide: "{{ wide * 0.31 }}"}
  side: "{{ wide * 0.31 }}"
  cx: "{{ 19 + 31 * loop.index0 }}%"
  cy: "{{ 71 if loop.index == 2 else 46 }}%"
  rotate: "{{ 28 - 14 * loop.index }}"
