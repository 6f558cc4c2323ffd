# The rules' example of a turn, 172 x 62 mm: the roll, its cell in the table, the move, and a card that is drawn.
- {rect: accent 7%, radius: 3}
- id: roll
  x: 4
  y: 4
  width: 45
  height: 17.5
  row:
    - use: diceling
      for: die in values.dice
      with: {hue: "{{ die.color }}", mark: "{{ values.example[loop.index0] }}", wide: 15}
      width: 15
- let: {a: "{{ values.example[0] }}", b: "{{ values.example[1] }}", c: "{{ values.example[2] }}"}
  id: lookup
  x: 66
  y: 3
  width: 60
  height: 21
  columns: 4
  size: 9
  bold: yes
  grid:
    - {text: "a = {{ a }}", fill: azure, align: center}
    - {text: "c {{ n }}", for: "n in range(c - 1, c + 2)", fill: cyan, align: center}
    - for: cell in combinations(range(b - 1, b + 2), [0, c - 1, c, c + 1])
      let: {here: "{{ cell[0] == b and cell[1] == c }}"}
      text: >-
        {% if cell[1] %}{{ moves(a, cell[0], cell[1]) | each('step(it)') | join(', ') or '*i*' }}{% else %}b
        {{ cell[0] }}{% endif %}
      fill: "{{ 'sun' if here else 'paper' if cell[1] else 'blue' }}"
      color: "{{ 'ink' if cell[1] else 'paper' }}"
      stroke: "{{ 'ink' if here else 'none' }}"
      stroke_width: 0.5
      align: center
- x: 4
  y: 37
  width: 122
  height: 21
  gap: 1
  row:
    - for: space in values.spaces[:6]
      grow: 1
      fill: "{{ 'paper' if space.place == 'none' else values.places[space.place].color ~ ' 20%' }}"
      stroke: ink
      stroke_width: 0.3
      radius: 2
      padding: 1.2
      column:
        - {text: "{{ space.number }}", style: title, size: 10}
        - {icon: "{{ place.icon }}", for: "place in filter(values.places, name=space.place)", grow: 1}
        - {text: "{{ space.place }}", if: "space.place != 'none'", style: title, size: 9, align: center}
- {piece: "{{ pawns.Red }}", id: pawn, x: 10, y: 26, width: 8, height: 13.5}
# Marks round the space where she lands, which keep the arrows and the callout off its words.
- {rect: accent 7%, id: arrival, cx: 95, cy: 36, width: 1, height: 1}
- {rect: accent 7%, id: draw, cx: 101, cy: 35.5, width: 1, height: 1}
- {rect: accent 7%, id: landing, cx: 95.75, cy: 58.8, width: 1, height: 1}
- {piece: "{{ die_cards['Imaginary Friend'] }}", id: drawn, right: 3, cy: 50%, width: 34, height: 47.6}
