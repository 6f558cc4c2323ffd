- row:
    - {icon: sail, side: 10, color: sea}
    - {text: "grow: 1", grow: 1, fill: sea 20%, align: center}
    - {text: "grow: 2", grow: 2, fill: sun, align: center}
  gap: 2
  height: 14
- row:
    - {icon: star, side: 6, color: coral, for: n in range(5)}
  align: spread
  y: 18
