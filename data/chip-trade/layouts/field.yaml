# A card table's felt, with its rail.
- {rect: felt, inset: 1.5, radius: 32, stroke: baize, stroke_width: 3}
- {rect: none, inset: 1.5, radius: 32, stroke: gold, stroke_width: 0.3, dash: [1.2, 1]}
- {rect: none, inset: 5, radius: 28.5, stroke: brass, stroke_width: 0.25}
- {text: Field, style: heading, size: 15, y: 8, height: 8, align: center}
- {polygon: 28, star: 0.84, fill: felt 45%, side: 62, cx: 50%, cy: 48}
- {ellipse: none, side: 47, cx: 50%, cy: 48, stroke: brass, stroke_width: 0.25}
- {text: "{{ game.name }}", style: title, size: 28, leading: 1, color: baize 75% felt, width: 40, height: 26, cx: 50%, cy: 48, align: center}
- {icon: sun, side: 20, cx: 26, cy: 48, color: baize 25% felt}
- {icon: moon, side: 18, cx: 123, cy: 48, color: baize 25% felt}
- {group: [], slot: hand, side: "{{ values.chip_mm }}", cx: "{{ 74.5 + spot(n).x }}", cy: "{{ 48 + spot(n).y }}", for: n in range(chips.count)}
- y: 82
  height: 11
  color: baize
  column:
    - {text: "**Even number up:** {{ sentence(values.outcomes.Even) }}  ·  **Odd:** {{ sentence(values.outcomes.Odd) }}", size: 9.5, align: center}
    - {text: "If all the chips land alike, see the reference.", italic: yes, align: center}
