# An element with `cut` is not drawn: it goes to the knife, and into the cut files.
- {rect: night}
- {ellipse: none, cut: hole, side: 8, cx: 50%, y: 5}
- {line: across, cut: score, cy: 100, height: 0}
- {icon: gi_old_lantern, side: 38, x: 3, y: 24, color: gold}
- {text: "{{ item.name }}", style: title, x: 3, width: 38, y: 66, height: 8, size: 16, color: gold, align: center}
- text: ":gi_candle_flame: Burn 1 oil\n:gi_death_skull: Burn 1, and refill a lair\n:star: All is quiet"
  x: 4
  width: 39
  y: 76
  height: 18
  size: 8.5
  leading: 1.6
  color: stone
- column:                   # The oil track runs down the edge, where a paper clip can reach it.
    - {text: "{{ values.oil - n }}", for: n in range(values.oil), grow: 1, fill: gold, radius: 1, align: center}
  right: 4
  width: 10
  y: 8
  bottom: 24
  gap: 1
  bold: yes
  color: night
- {text: Fold this foot back., y: 104, bottom: 4, italic: yes, color: stone, align: center}
