- {rect: "linear-gradient(to right, baize, night)"}
- padding: [2, 6, 1, 6]
  row:
    - {text: "{{ item.name }}", style: title, size: 16, color: ivory, grow: 1}
    - {text: ":up: {{ game.name }} :down:", style: title, size: 11, color: gold}
- {rect: gilt, bottom: 0, height: 0.8}
