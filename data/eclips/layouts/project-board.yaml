# The score climbs from the city to the stars.
- rect: "linear-gradient(night 8%, #3c3f8f 45%, #b5558a 72%, corona 92%)"
- {use: stars, width: 95, height: 76, y: 28, x: "{{ x }}", for: "x in [0, 95]"}
- {use: eclipse, side: 84, cx: 50%, cy: 118}
- {use: horizon, with: {place: "{{ tables.places.city }}", sky: "{{ tables.skies.dusk }}", tiles: 2, tile: 95}}
- {text: "{{ game.name }}", x: 30, right: 30, y: 5, height: 14, style: title, size: 34, color: paper, align: center}
- {text: "{{ game.tagline }}", x: 30, right: 30, y: 19, height: 6, size: 10.5, color: corona, align: center}
- use: score-track
  with: {title: Rate, steps: "{{ values.rates }}", hue: "#9a5410", text_size: 13}
  x: 3.5
  y: 10
  width: 23
  bottom: 16
- for: letter in values.project_spaces
  x: "{{ 28.5 + 67.5 * (loop.index0 % 2) }}"
  y: "{{ 32 + 107 * (loop.index0 // 2) }}"
  width: 65.5
  gap: 1
  color: paper
  column:
    - {text: ":flag: Project {{ letter }}", width: 40, height: 8, radius: 50%, fill: corona, color: night,
       style: title, size: 12, align: center}
    - text: "{{ letter }}"
      slot: project
      height: 91
      radius: 3.5
      fill: night / 18%
      stroke: corona
      stroke_width: 0.4
      style: title
      size: 64
      align: center
- use: score-track
  with: {title: Magnitude, steps: "{{ values.magnitudes }}", hue: accent, text_size: 10}
  right: 3.5
  y: 10
  width: 23
  bottom: 16
- text: >-
    Each :double: moves your rate up exactly one step. Past {{ values.rates | last }}, go back to
    {{ values.rates | first }} and move your magnitude up a step.
  inset: [0, 3.5, 3.5, 3.5]
  bottom: 0
  height: 13
  radius: 2
  fill: night
  color: paper
  size: 9.5
  align: center
