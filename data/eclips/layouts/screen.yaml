# The company's home runs across the folds.
- let:
    company: "{{ item.company }}"
    place: "{{ tables.places[company.place] }}"
    sky: {land: "{{ company.color }} 50% black", low: "{{ company.color }} 70%"}
  fill: "linear-gradient({{ company.color }} 60% night, {{ company.color }} 42%, (corona 45%) 82%)"
  color: paper
  group:
    - {use: eclipse, side: 62, cx: 196, cy: 33}
    - {use: horizon, with: {tiles: 4, tile: "{{ canvas.width / 4 }}"}}
    - {ellipse: night, side: 28, x: "{{ wings + 8 }}", cy: 25, stroke: corona, stroke_width: 1}
    - {icon: "{{ company.emblem }}", side: 18, x: "{{ wings + 13 }}", cy: 25}
    - {text: "{{ item.name }}", x: "{{ wings + 41 }}", width: 98, y: 11, height: 18, style: title, size: 42}
    - {text: "{{ company.motto }}", x: "{{ wings + 42 }}", width: 96, y: 29, height: 8, italic: yes, size: 15}
