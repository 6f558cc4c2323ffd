# The deck, and a place for each card earned. The places overlap, like a hand laid on the table.
- {text: Deck, style: heading, width: 43, height: 7, align: center}
- {text: Cards earned, style: heading, x: 48, height: 7}
- {text: "Earn all {{ cards.count }} to win. A lost card goes back on top of the deck.", italic: yes, color: muted, height: 7, align: right}
- y: 8
  width: 43
  height: 65
  radius: 2.5
  stroke: baize
  stroke_width: 0.35
  dash: [1.5, 1]
  slot: deck
  text: "Face down,\ncard {{ values.numerals | first }} on top"
  italic: yes
  color: muted
  align: center
- for: card in cards
  x: "{{ 48 + 149 * loop.index0 / (loop.length - 1) }}"
  y: 8
  width: 43
  height: 65
  radius: 2.5
  fill: gold {{ 6 + 3 * loop.index }}%
  stroke: brass
  stroke_width: 0.35
  slot: earned
  group:
    - width: "{{ '100%' if loop.last else 21 }}"
      valign: middle
      gap: 3
      column:
        - {text: "{{ values.numerals[card.rank - 1] }}", style: title, size: 17, color: brass, align: center}
        - {icon: "{{ card.charge }}", side: 12, color: brass 45%}
        - {text: "{{ 'Victory' if loop.last }}", style: label, size: 10, height: 5, color: brass, align: center}
