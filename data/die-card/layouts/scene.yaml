# A `scene` of scenes.yaml, in a box that is `k` times 58 x 42 mm.
- use: backdrop
  with: {light: "{{ tables.lights[scene.light] }}", land: "{{ tables.lands[scene.land] }}"}
- ellipse: ink / 16%
  for: thing in filter(scene.props + scene.dice, '33 < it[2] < 41')
  cx: "{{ thing[1] * k }}"
  cy: "{{ (min(thing[2], 38.5) - 0.4) * k }}"
  width: "{{ thing[3] * k }}"
  height: "{{ 2.6 * k }}"
- {use: prop, with: {prop: "{{ prop }}", k: "{{ k }}"}, for: prop in scene.props}
- use: diceling
  for: die in scene.dice
  with: {hue: "{{ values.dice[die[0]].color }}", mark: "{{ die[4] }}", wide: "{{ die[3] * k }}"}
  cx: "{{ die[1] * k }}"
  cy: "{{ (die[2] - die[3] * 7 / 12) * k }}"
  width: "{{ die[3] * k }}"
  height: "{{ die[3] * k * 7 / 6 }}"
  rotate: "{{ die[5] }}"
- {use: prop, with: {prop: "{{ prop }}", k: "{{ k }}"}, for: "prop in scene.front or []"}
