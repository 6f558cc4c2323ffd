- column:
    - {text: Clipper, style: title, fill: sea, color: on sea, padding: [1, 3]}
    - {text: This takes the room that is left., grow: 1, padding: [0, 3]}
    - {line: across, stroke: sea}
    - {text: Three masts, italic: yes, size: 8, align: right, padding: [1, 3]}
  fill: paper
  radius: 2
  clip: yes
