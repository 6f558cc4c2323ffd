- path: >-
    M3 5h.01M9 14h.01M14 3h.01M19 10h.01M24 20h.01M27 4h.01M33 12h.01M38 2h.01M42 8h.01M47 4h.01M52 9h.01M57 3h.01
    M58 15h.01M5 24h.01M16 22h.01M44 26h.01M56 25h.01M22 14.4v1.2m-.6-.6h1.2M36 6.4v1.2m-.6-.6h1.2M7 8.4v1.2m-.6-.6h1.2
  view: [60, 48]
  stroke: paper
  stroke_width: 0.3
  blend: screen
