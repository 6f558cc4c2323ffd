# A card table's felt, with its rail.
- {rect: baize 13%, inset: 1.5, radius: 32, stroke: baize, stroke_width: 3}
- {rect: none, inset: 1.5, radius: 32, stroke: gold, stroke_width: 0.3, dash: [1.2, 1]}
- {rect: none, inset: 5, radius: 28.5, stroke: brass, stroke_width: 0.25}
- {text: Field, style: heading, size: 15, y: 8, height: 8, align: center}
- {polygon: 28, star: 0.8, fill: baize 6%, side: 62, cx: 50%, cy: 49}
- {text: "{{ game.name }}", style: title, size: 36, color: baize 60%, cx: 50%, cy: 49}
- {group: [], slot: hand, side: 25, cx: "{{ 74.5 + seat(n).x }}", cy: "{{ 49 + seat(n).y }}", for: n in range(chips.count)}
- y: 82
  height: 11
  color: baize
  column:
    - {text: "**Even** :up: {{ sentence(values.outcomes.Even) }}  ·  **Odd** :up: {{ sentence(values.outcomes.Odd) }}", size: 9.5, align: center}
    - {text: "If all the chips land alike, see the reference.", italic: yes, align: center}
