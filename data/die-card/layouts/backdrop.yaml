# A sky of squared paper over a `land`, in a `light`. It is multiplied onto white, so that low ink leaves it out.
- rect: paper
- blend: multiply
  group:
    - rect: "linear-gradient({{ light.top }}, {{ light.low }} 70%)"
    - {path: "{{ values.squares }}", view: [58, 42], stroke: white / 30%, stroke_width: 0.15}
    - {ellipse: "{{ light.orb }} / 30%", cx: "{{ light.x / 0.58 }}%", cy: 27%, width: 31%, height: 43%}
    - {ellipse: "{{ light.orb }}", cx: "{{ light.x / 0.58 }}%", cy: 27%, width: 18%, height: 25%}
    - {path: "M2 9a2 2 0 0 1 3-2a3 3 0 0 1 6 0a2 2 0 0 1 3 2zM44 6a2.6 2.6 0 0 1 5-1.5a2 2 0 0 1 4 1.5z", view: [58, 42],
       fill: white / 65%}
    - {path: "{{ land.far }}", view: [58, 42], fill: "{{ light.far }}"}
    - {path: "{{ land.near }}", view: [58, 42], fill: "{{ light.near }}"}
    - path: M0 33Q29 28 58 33V42H0z
      view: [58, 42]
      fill: "linear-gradient({{ light.ground }}, ({{ light.ground }} 82% black))"
