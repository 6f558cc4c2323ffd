# One `space` of the board: a small landscape, with its number, its sign and its name.
- let:
    look: "{{ tables.looks[space.place] }}"
    light: "{{ tables.lights[tables.looks[space.place].light] }}"
    places: "{{ filter(values.places, name=space.place) }}"
  fill: paper
  radius: 3
  clip: yes
  group:
    - blend: multiply
      group:
        - rect: "{{ 'cream' if not places else 'linear-gradient(' ~ light.top ~ ', ' ~ light.low ~ ' 65%)' }}"
        - {ellipse: "{{ light.near }}", x: "{{ -50 + space.number % 3 * 30 }}%", width: 120%, y: 52%, height: 70%}
        - {ellipse: "{{ light.ground }}", x: -30%, width: 160%, y: 61%, height: 80%}
    - let: {prop: "{{ look.props[space.number % look.props | length] }}"}
      icon: "{{ prop[0] }}"
      inset: "{{ [4.5 if beside else 8.5, 4, 10.5, 4] if places else [15, 4, 4, 4] }}"
      color: "{{ prop[1] }}"
      outline: 0.45mm ink
    - {text: "{{ space.number }}", width: 9, height: 7.5, fill: ink, color: paper, radius: [0, 0, 3, 0], style: title,
       size: 13, align: center}
    - for: place in places
      color: paper
      group:
        - {icon: "{{ place.icon }}", right: 1.6, y: 1.6, side: 5.4, color: chalk, outline: 0.35mm ink}
        - text: "{{ place.name }}{{ ' · ' ~ place.note if place.note }}"
          bottom: 0
          height: 9.5
          padding: [0, 1.5]
          fill: "{{ place.color }}"
          style: title
          size: "{{ 14 if place.name | length < 9 else 11 }}"
          leading: 1
          align: center
- {rect: none, radius: 3, stroke: ink, stroke_width: 0.5}
# A place for each pawn, so that they do not start in a heap.
- if: space.number == 0
  columns: 2
  grid: [{rect: none, slot: start, for: n in range(game.max_players)}]
