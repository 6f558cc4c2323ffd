# The Exchange Rate is in the very middle, and the last Market stands among the empty spots.
- let: {half: "{{ values.market_spots // 2 }}", middle: 10}
  gap: 2
  column:
    - {use: heading, height: 8, with: {title: Markets, note: Each takes one Share a round.}}
    - grow: 1
      columns: 7
      gap: 4
      grid:
        - {use: market, with: {printed: yes}, for: "market in values.markets[:middle]"}
        - fill: orange
          radius: 3
          padding: 4
          gap: 3
          row:
            - {fill: paper, side: 25, radius: 4, padding: 4, slot: rate, group: [{icon: die, color: orange 45%}]}
            - grow: 1
              valign: spread
              column:
                - {text: Exchange Rate, style: title, size: 21}
                - {text: Roll it anew each round., size: 10}
        - {use: market, with: {printed: yes}, for: "market in values.markets[middle:-1]"}
        - {use: spot, with: {sign: frame, title: Market, place: yes}, for: n in range(half)}
        - {use: market, with: {printed: yes, market: "{{ values.markets[-1] }}"}}
        - {use: spot, with: {sign: frame, title: Market, place: yes}, for: "n in range(half, values.market_spots)"}
