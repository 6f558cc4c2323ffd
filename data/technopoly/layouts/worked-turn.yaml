# Red's Robots along the top, and below them what their tasks bring.
- {rect: wood 20%, radius: 3}
- {icon: bot-think, id: inventor, side: 15, color: tin, cx: 33, y: 4}
- {row: [{icon: bot-point, side: 15, color: tin, for: n in range(miners)}], id: miners, cx: 108, y: 4, width: 45,
   height: 15}
- {row: [{icon: bot-carry, side: 15, color: tin, for: n in range(builders)}], id: builders, cx: 151, y: 4, width: 30,
   height: 15}
- {row: [{piece: "{{ card }}", width: 27, for: card in cards}], id: design, x: 5, y: 33, width: 56, height: 38, gap: 2}
- {grid: [{icon: prop_barrel, for: n in range(miners)}], id: syrup, columns: 1, x: 66, y: 36, width: 10, height: 32,
   gap: 1}
- {grid: [{piece: "{{ objects[0] }}", for: n in range(mined)}], id: fudge, columns: 2, cx: 108, y: 35, width: 22,
   height: 34, gap: 1}
- {grid: [{piece: "{{ robots[0] }}", for: n in range(builders)}], id: built, columns: 2, cx: 151, y: 46, width: 23,
   height: 11, gap: 1}
