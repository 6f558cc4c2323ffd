# The head of a `company`'s board: its name, before its home.
- let: {place: "{{ tables.places[company.place] }}", sky: {land: "{{ company.color }} 50% black", low: corona}}
  fill: "linear-gradient(to right, night 25%, {{ company.color }} 65%, corona)"
  color: paper
  group:
    - {use: eclipse, side: 25, cx: 163, cy: 12.5}
    - {use: horizon, with: {tiles: 3, tile: 30}, x: 100}
    - {rect: "linear-gradient(to right, night 75%, night / 0%)", width: 135}
    - {rect: "{{ company.color }}", height: 1.2, bottom: 0}
    - {ellipse: "{{ company.color }}", side: 17, x: 5, cy: 50%, stroke: corona, stroke_width: 0.7}
    - {icon: "{{ company.emblem }}", side: 11, x: 8, cy: 50%}
    - column:
        - {text: "{{ company.name }}", style: title, size: 25}
        - {text: "{{ company.motto }}", italic: yes, size: 10, color: steel}
      x: 26
      width: 80
      valign: middle
