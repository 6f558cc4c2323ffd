# A `sky` over a `place`, `span` mm wide. The skyline is `tall` mm high, and stands on `floor` mm of ground.
# The skylines fade into haze, and so low ink leaves them out.
- let: {light: "{{ tables.skies[sky] }}", skyline: "{{ tables.places[place] }}"}
  clip: yes
  group:
    - rect: "linear-gradient({{ light.top }}, {{ light.low }} 80%)"
    - {polygon: 18, star: 0.12, fill: paper, opacity: 0.24, side: "{{ span * 2.4 }}", cx: "{{ sun }}", cy: 55%}
    - {ellipse: paper, opacity: 0.35, side: "{{ tall * 1.1 }}", cx: "{{ sun }}", cy: 55%}
    - group:
        - {path: "{{ skyline.far }}", view: [60, 30],
           fill: "linear-gradient({{ light.shade }} / 38%, {{ light.shade }} / 10%)"}
        - {path: "{{ skyline.near }}", view: [60, 30],
           fill: "linear-gradient({{ light.shade }} / 85% 50%, {{ light.shade }} / 38%)"}
      for: n in range(ceil(span / tall / 2))
      x: "{{ n * tall * 2 }}"
      bottom: "{{ floor }}"
      width: "{{ tall * 2 }}"
      height: "{{ tall }}"
    - {rect: "linear-gradient({{ light.ground }}, ({{ light.ground }} 75% black))", bottom: 0, height: "{{ floor }}"}
