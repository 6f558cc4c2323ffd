- {rect: "radial-gradient(cream, #e6d5ac)"}
- {rect: none, inset: 4, stroke: accent, stroke_width: 0.6, radius: 3}
- {icon: "{{ sight.icon }}", for: sight in tables.scenery, cx: "{{ sight.x }}", cy: "{{ sight.y }}", side: "{{ sight.size }}", color: brass 65%}
- {text: "{{ game.name }}", style: title, size: 20, color: accent, x: 9, y: 8, width: 52, height: 10}
- {text: "{{ item.name }}", style: label, color: accent, x: 9, y: 18, width: 40, height: 5}

# The whole map. Routes end at each town's edge, and each name finds a clear side.
- network: "{{ tables.towns }}"
  routes: "{{ tables.routes }}"
  place_size: 13
  route_width: 8
  font: Zilla Slab
  size: 11
  place:
    - {ellipse: accent, stroke: brass, stroke_width: 0.8}
    - {icon: "{{ place.icon }}", side: 8.5, color: cream}

- column:
    - {text: ":{{ values.ways[way].icon }}: {{ way }}", for: way in values.ways, fill: "{{ values.ways[way].color }}", padding: [0.5, 2], radius: 1}
  gap: 1
  bold: yes
  right: 9
  bottom: 33
  width: 20
  height: auto
- {qr: "{{ values.address }}", side: 20, right: 9, bottom: 12, color: accent}
- {text: Rules online, size: 8, align: center, right: 9, bottom: 7, width: 20, height: 4}
