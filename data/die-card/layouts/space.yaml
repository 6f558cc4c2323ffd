# One `space` of the board.
- if: space.place == 'none'
  fill: paper
  stroke: line
  stroke_width: 0.6
  radius: 3
  group:
    - {text: "{{ space.number }}", style: title, size: 30, color: muted 75%, align: center}
- for: place in filter(values.places, name=space.place)
  fill: "{{ place.color }}{{ ' 16%' if not place.solid }}"
  stroke: "{{ place.color }}"
  stroke_width: 0.6
  radius: 3
  color: "{{ 'paper' if place.solid else place.color }}"
  group:
    - {text: "{{ space.number }}", x: 2, y: 1.5, width: 8, height: 5, style: title, size: 11}
    - inset: [3, 1.5, 1.5, 1.5]
      gap: 1.2
      valign: middle
      column:
        - {icon: "{{ place.icon }}", side: "{{ 17 if place.solid else 14 }}"}
        - text: "{{ place.name }}{{ ' · ' ~ place.note if place.note }}"
          style: title
          size: "{{ 13 if place.name | length < 20 else 11.5 }}"
          align: center
# A place for each pawn, so that they do not start in a heap.
- if: space.number == 0
  columns: 2
  grid: [{rect: none, slot: start, for: n in range(game.max_players)}]
