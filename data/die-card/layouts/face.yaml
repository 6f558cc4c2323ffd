# The frame of every card: the name and a `label` on `hue`, the card's scene, and a panel for its words.
- rect: "linear-gradient({{ hue }}, ({{ hue }} {{ '92% red' if hue == 'sun' else '78% black' }}))"
- {text: "{{ item.name }}", id: name, x: 4, right: 4, y: 2.8, height: 7.6, style: title, size: 17,
   color: "on {{ hue }}", align: center}
- {text: "{{ label }}", id: kind, x: 4, right: 4, y: 10, height: 4, style: label, size: 7.5, color: "on {{ hue }}",
   align: center}
- use: scene
  for: scene in filter(tables.scenes, name=item.name)
  with: {scene: "{{ scene }}", k: 1}
  id: art
  x: 2.75
  y: 14.6
  width: 58
  height: 42
  radius: [3, 3, 0, 0]
  clip: yes
- {rect: cream, x: 2.75, y: 56.2, width: 58, bottom: 2.75, radius: [0, 0, 3, 3]}
- {rect: none, inset: [14.6, 2.75, 2.75, 2.75], radius: 3, stroke: ink, stroke_width: 0.4}
