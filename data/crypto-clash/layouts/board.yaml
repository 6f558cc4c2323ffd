- rect: night
- {rect: cream, inset: 21, radius: 3}
- shape: edge
  inset: 3
  depth: 17
  gap: 0.8
  track:
    - for: n in range(values.track)
      text: "{{ n }}"
      fill: "{{ 'orange' if n % 10 == 0 else 'orange 35%' if n % 5 == 0 else 'paper' }}"
      radius: 1.5
      style: figure
      size: "{{ 22 if n % 5 == 0 else 17 }}"
      slot: "{{ 'markers' if n == 0 else 'yes' }}"

- inset: [24, 26, 26, 26]
  valign: spread
  column:
    - {use: board-cards, height: 102}
    - {use: board-markets, height: 158}
    - height: 132
      gap: 8
      row:
        - {use: board-expansion, width: 283}
        - {use: board-capital, grow: 1}
