# A meadow between day and night, inside a card table's rail.
- inset: 1.5
  radius: 20
  clip: yes
  group:
    - {rect: "linear-gradient(to right, #ffe7ad, #e3f0ee 50%, #aab4e0)"}
    - {use: rays, with: {hue: gold}, side: 74, cx: 24, cy: 21}
    - {icon: sun, side: 20, cx: 24, cy: 21, color: gold}
    - {icon: moon, side: 15, cx: 124, cy: 18, color: white}
    - {icon: spark, color: white, side: "{{ 2 + n % 3 }}", cx: "{{ 100 + n * 17 % 43 }}", cy: "{{ 5 + n * n * 7 % 23 }}",
       for: n in range(9)}
    - {path: "M0 48l14-12 10 7 16-16 15 14 12-9 17 13 22-17 16 14 10-7 14 11V70H0z", fill: "#b9c9d6"}
    - {use: skyline, with: {hue: "#7fae92", tall: 22}, y: 30, height: 30}
    - {path: "M0 58Q35 49 75 57T146 54V98H0z", fill: "linear-gradient(#b9dba6 55%, #8fc48f)"}
    - {path: "M88 58h5C84 66 98 72 82 84H52C84 72 78 65 88 58z", fill: "#efe3b8"}
    - {icon: gi_oak, side: 24, x: 5, y: 45, color: "#3f7d55"}
    - {icon: gi_deer, side: 11, x: 30, y: 60, color: "#3f7d55"}
    - {icon: gi_pine_tree, side: "{{ s }}", cx: "{{ at }}", bottom: 24, color: "#35685a",
       for: "s, at in [[17, 123], [27, 135]]"}
    - {rect: ivory, y: 80}
    - {rect: gold, y: 79.6, height: 0.6}
- {rect: none, inset: 1.5, radius: 20, stroke: baize, stroke_width: 3}
- {rect: none, inset: 1.5, radius: 20, stroke: gold, stroke_width: 0.3, dash: [1.2, 1]}
- {text: Field, style: heading, size: 18, y: 7, height: 9, align: center}
- {group: [], slot: hand, side: "{{ values.chip_mm }}", cx: "{{ 74.5 + spot(n).x }}", cy: "{{ 48 + spot(n).y }}",
   for: n in range(chips.count)}
- y: 84.5
  height: 11
  color: baize
  column:
    - text: "**Even number up:** {{ sentence(values.outcomes.Even) }}  ·  **Odd:** {{ sentence(values.outcomes.Odd) }}"
      size: 9.5
      align: center
    - {text: "If all the chips land alike, see the reference.", italic: yes, align: center}
