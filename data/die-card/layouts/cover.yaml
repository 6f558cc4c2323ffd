- use: panorama
- {text: "{{ game.name }}", x: 8, y: 5, width: 98, height: 28, style: poster, size: 66, outline: 0.9mm ink}
- {text: "{{ game.players }} players · long and tedious, by design", x: 9, y: 33, width: auto, height: 6.5,
   style: label, size: 8.5, fill: cream, radius: 3.2, padding: [0, 3]}
- {text: "{{ game.tagline }}", y: 87, fill: ink, color: paper, style: title, size: 14, padding: [0, 5], align: center}
