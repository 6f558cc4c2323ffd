# The head of a sheet, with a Robot in a `pose` and a line of `hint`.
- {use: scenery, with: {sky: mint, place: city, span: 60, tall: 15, floor: 3, sun: 50%}, right: 0, width: 52,
   bottom: 2}
- use: cast
  with:
    floor: 1
    figures:
      - {icon: prop_engine, x: 19, side: 12}
      - {icon: "bot-{{ pose }}", x: 33, side: 15}
      - {icon: prop_crate, x: 44, side: 7}
  right: 0
  width: 52
  bottom: 2
- column:
    - {text: "{{ item.name }}", style: title, size: 19}
    - {text: "{{ hint }}", size: 8.5}
  right: 52
  bottom: 2
  padding: [2.5, 3, 1, 6]
  valign: middle
  fill: accent
  color: paper
- {use: hazard, with: {length: "{{ canvas.width }}"}, height: 2, bottom: 0}
