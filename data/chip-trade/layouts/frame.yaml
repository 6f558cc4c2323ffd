# A double rule with a lozenge at each corner, in the colour `hue`.
- {rect: none, stroke: "{{ hue }}", stroke_width: 0.5}
- {rect: none, inset: 0.9, stroke: "{{ hue }}", stroke_width: 0.15}
- {polygon: 4, fill: "{{ hue }}", side: 2.6, cx: "{{ across }}%", cy: "{{ down }}%",
   for: ["across in [0, 100]", "down in [0, 100]"]}
