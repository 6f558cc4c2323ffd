# The layers of a `place` under a `sky`, in a box of 5 by 4. Low ink drops what is faint or blended.
- {path: "{{ place.far }}", view: [60, 48], fill: "{{ sky.land }}", opacity: 0.33}
- {path: "{{ place.middle }}", view: [60, 48], fill: "{{ sky.land }} 72% {{ sky.low }}"}
- {path: "{{ place.near }}", view: [60, 48], fill: "{{ sky.land }} 85% black"}
- {path: "{{ place.lights }}", view: [60, 48], stroke: "{{ sky.low }} / 60%", stroke_width: 0.45, blend: screen}
