# Two streets of Markets, on either side of the tower that holds the Exchange Rate.
- for: market in values.markets
  let:
    lefts: [23, 75.7, 128.4, 186.5, 306.5, 364.6, 417.3, 470, 75.7, 128.4, 186.5, 306.5, 364.6, 417.3]
  use: market
  with: {printed: yes}
  x: "{{ lefts[loop.index0] }}"
  y: "{{ 133 if loop.index <= 8 else 180.5 }}"
  width: 51
  height: 43.5
- x: 241
  width: 62
  y: 126
  height: 98
  group:
    - {polygon: "50%,0 82%,9 82%,16 100%,22 100%,100% 0,100% 0,22 18%,16 18%,9", fill: night}
    - {use: logo, side: 15, cx: 50%, y: 5.5}
    - {text: Markets, style: title, size: 24, color: glow, align: center, y: 22, height: 9}
    - {text: Each takes one Share a round., size: 10, color: paper, align: center, y: 31, height: 5}
    - {use: candles, inset: [37, 4, 45, 4], with: {bars: 18, trend: rise, seed: 3, hue: orange, ground: night}}
    - column:
        - {text: Exchange Rate, style: title, size: 19, align: center}
        - {group: [{icon: die, color: orange 45%}], fill: paper, side: 23, radius: 4, padding: 4, slot: rate}
        - {text: Roll it anew each round., size: 10, align: center}
      inset: [55, 3, 3, 3]
      fill: "linear-gradient(glow, orange)"
      radius: 2
      padding: 1.5
      valign: spread

- use: heading
  x: 23
  y: 229
  width: 156
  height: 7.5
  with: {title: Market spots, note: A tablet that is built here is open to everyone.}
- use: spot
  id: plot
  for: n in range(values.market_spots)
  x: "{{ 27 + n % 2 * 82 }}"
  y: "{{ 239 + n // 2 * 48.5 }}"
  width: 66
  height: 46.5
  with:
    sign: "{{ ['gi_crane', 'gi_bulldozer', 'gi_barrier', 'gi_wheelbarrow'][n % 4] }}"
    title: Market spot
    place: yes
    land: hills
    hue: rise
