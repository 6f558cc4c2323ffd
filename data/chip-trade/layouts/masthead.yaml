- fill: baize
  padding: [2, 6, 1, 6]
  row:
    - {text: "{{ item.name }}", style: title, size: 16, color: ivory, grow: 1}
    - {text: "{{ game.name }}", style: title, size: 11, color: gold}
- {rect: gold, bottom: 0, height: 0.6}
