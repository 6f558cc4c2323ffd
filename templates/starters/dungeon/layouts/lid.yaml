# The cover, 180 x 100 mm. `piece` shows an item as it is printed.
- {rect: "radial-gradient(#55402f, night)", radius: 3}
- {text: "{{ game.name }}", style: title, y: 7, height: 18, size: 40, color: gold, align: center}
- {text: "{{ game.tagline }}", y: 25, height: 8, size: 13, italic: yes, color: stone, align: center}
- {piece: "{{ rooms.Crypt }}", width: 51, height: 34, x: 12, y: 48, rotate: -6}
- {icon: gi_old_lantern, side: 48, cx: 50%, y: 40, color: gold}
- {piece: "{{ rooms.Library }}", width: 51, height: 34, right: 12, y: 50, rotate: 6}
