# A coat of arms: the gold `charge` on a field of `hue`.
- {path: "M0 0H24V14C24 22 18 27 12 30 6 27 0 22 0 14z", view: [24, 30], fill: "{{ hue }}"}
- {path: "M1.2 1.2H22.8V14C22.8 21.2 17.5 25.8 12 28.6 6.5 25.8 1.2 21.2 1.2 14z", view: [24, 30], stroke: gold, stroke_width: 0.3}
- {icon: "{{ charge }}", color: gold, width: 68%, height: 56%, cx: 50%, cy: 44%}
