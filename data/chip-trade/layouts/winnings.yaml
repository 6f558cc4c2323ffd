# The deck, and a place for each card earned. The places overlap, like a hand laid on the table.
- {text: Deck, style: heading, width: 43, height: 7, align: center}
- {text: Cards earned, style: heading, x: 48, height: 7}
- {text: "Earn all {{ cards.count }} to win. A lost card goes back on top of the deck.", italic: yes, color: muted,
   height: 7, align: right}
- y: 8
  width: 43
  height: 65
  radius: 2.5
  fill: felt
  stroke: baize
  stroke_width: 0.35
  dash: [1.5, 1]
  slot: deck
  group:
    - {icon: sun, side: 13, cx: 50%, y: 8, color: baize 35% felt}
    - {text: "Face down,\ncard {{ values.numerals | first }} on top", italic: yes, color: baize, align: center}
    - {icon: moon, side: 12, cx: 50%, bottom: 8, color: baize 35% felt}
- for: card in cards
  let: {shown: "{{ 43 if loop.last else 21.3 }}"}
  x: "{{ 48 + 149 * loop.index0 / (loop.length - 1) }}"
  y: 8
  width: 43
  height: 65
  radius: 2.5
  fill: "linear-gradient(ivory, ({{ card.color }} 45%))"
  stroke: brass
  stroke_width: 0.35
  clip: yes
  slot: earned
  group:
    - {path: "M0 47Q6 {{ 40 + card.rank % 3 * 3 }} 12 47T26 46 43 45V65H0z", fill: "{{ card.color }}", opacity: 30%}
    - {path: "M0 57Q10 52 21.3 57T43 56V65H0z", fill: "{{ card.color }}", opacity: 39%}
    - width: "{{ shown }}"
      group:
        - {use: rays, with: {hue: gold}, side: "{{ shown }}", cx: 50%, cy: 31}
        - {text: "{{ values.numerals[card.rank - 1] }}", style: title, size: 17, color: "{{ card.color }}",
           y: 6, height: 9, align: center}
        - {icon: "{{ card.charge }}", side: "{{ shown * 0.62 }}", cx: 50%, cy: 31, color: "{{ card.color }} 75%"}
        - {text: Victory, if: loop.last, style: title, color: ivory, y: 57, height: 7, align: center}
