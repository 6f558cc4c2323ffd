# A die on legs, in the colour `hue`, showing `mark`. Its box is `wide` mm across and 7/6 as high.
- path: M9 22v4.8H6.3M15 22v4.8h2.7
  view: [24, 28]
  stroke: ink
  stroke_width: "{{ wide / 15 }}"
- {use: d12, with: {hue: "{{ hue }}", mark: "{{ mark }}", wide: "{{ wide }}"}, height: "{{ wide }}"}
- for: across in [37, 63]
  cx: "{{ across }}%"
  cy: 14%
  side: "{{ wide * 0.24 }}"
  group:
    - {ellipse: paper, stroke: ink, stroke_width: "{{ wide / 40 }}"}
    - {ellipse: ink, cx: 58%, cy: 55%, side: "{{ wide * 0.11 }}"}
