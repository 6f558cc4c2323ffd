# The dark band at the head of each side of the reference, with its `title`.
- fill: night
  color: paper
  padding: [2, 5, 0.5, 5]
  row:
    - {text: "{{ title }}", style: title, size: 14, grow: 1}
    - {text: ":clip: {{ game.name }}", style: title, size: 10, color: corona}
