# A building with its `title` on a sign, over a striped awning in `hue`.
- {rect: cream, inset: [10, 2, 0, 2], stroke: ink, stroke_width: 0.6}
- text: "{{ title }}"
  inset: [0, 6]
  height: 14
  fill: "{{ hue }}"
  color: paper
  stroke: ink
  stroke_width: 0.6
  radius: [5, 5, 0, 0]
  style: title
  size: 24
  align: center
- y: 14
  height: 10
  row:
    - rect: "{{ hue if n % 2 else 'paper' }}"
      for: n in range(stripes)
      radius: [0, 0, 4, 4]
      stroke: ink
      stroke_width: 0.5
- {rect: "{{ hue }}", bottom: 0, height: 3, radius: 1, stroke: ink, stroke_width: 0.5}
