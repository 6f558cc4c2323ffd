# The seams are at x 182 and 362, and at y 225. Every heading and place lies between them.
- rect: night
- {rect: paper, inset: 21}
- {use: board-scenery}
- shape: edge
  columns: 30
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

- {use: board-cards}
- {use: board-markets}
- {use: board-expansion, x: 185, width: 174, y: 229, bottom: 24}
- {use: board-capital, x: 364.8, width: 157, y: 229, bottom: 24}
