# The top of the rate track, and its foot again: a marker takes two steps.
- {rect: steel, radius: 2}
- for: step in values.rates[-2:] | list + values.rates[:2] | list
  x: "{{ 21 * loop.index - 18.5 }}"
  y: 2.5
  width: 18
  height: 19
  fill: paper
  radius: 2
  clip: yes
  group:
    - {text: "{{ step }}", height: 5.6, fill: "#9a5410", color: paper, style: title, size: 12, align: center}
    - {piece: "{{ markers[0] }}", if: "loop.index in [1, 3]", side: 9, cx: 50%, cy: 12.3,
       opacity: "{{ 0.45 if loop.first else 1 }}"}
- {line: "0,1 11,1", for: "x in [16.8, 36]", x: "{{ x }}", y: 13.8, width: 11, height: 2, stroke: accent,
   stroke_width: 0.7, arrow: yes}
