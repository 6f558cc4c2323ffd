# The band at the head of each side of the reference, with its `title`.
- fill: "linear-gradient(to right, night 30%, #3c3f8f 70%, #7c3a78)"
  color: paper
  padding: [2, 5, 0.5, 5]
  row:
    - {text: "{{ title }}", style: title, size: 14, grow: 1}
    - {text: ":clip: {{ game.name }}", style: title, size: 10, color: corona}
