# A `prop` of scenes.yaml, as an inked cut-out. `k` scales the stage.
- icon: "{{ prop[0] }}"
  cx: "{{ prop[1] * k }}"
  cy: "{{ (prop[2] - prop[3] / 2) * k }}"
  side: "{{ prop[3] * k }}"
  color: "{{ prop[4] }}"
  rotate: "{{ prop[5] }}"
  outline: "{{ min(0.25 + prop[3] * k / 70, 0.7) }}mm ink"
