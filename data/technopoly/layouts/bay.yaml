# A place for counters, under a `title`. A `crew` of starting Robots gets a slot each.
- {rect: "{{ hue }} 7%", radius: 2, stroke: "{{ hue }}", stroke_width: 0.35, slot: "{{ not crew }}"}
- {icon: "{{ emblem }}", color: tin, opacity: 0.3, side: 26, cx: 50%, cy: 58%}
- {text: "{{ title }}", style: title, size: 10.5, color: "{{ hue }}", x: 2.5, y: 1, height: 6}
- {inset: [8, 6, 2, 6], if: crew, row: [{rect: none, slot: ready, for: n in range(crew)}]}
