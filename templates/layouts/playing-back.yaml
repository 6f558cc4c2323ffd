# The same either way up, unless it has a `back_text`.
- fields: [back_text]
  let: {ground: "#1d3f8a"}
  design_size: poker
  markup: rich
  font: Source Serif 4
  group:
    - rect: white
    - {rect: "{{ ground }}", inset: 3.5, radius: 2}
    - for: turn in [0, 180]
      rotate: "{{ turn }}"
      group: [{rect: "texture(sparkle, 4mm, white / 45%, gap 0mm, 45deg)", inset: 5.8}]
    - {rect: none, inset: 5, radius: 1, stroke: white, stroke_width: 0.5}
    - side: 30
      cx: 50%
      cy: 50%
      group:
        - {polygon: 32, star: 0.9, fill: white}
        - {ellipse: "{{ ground }}", inset: 2.4}
        - {ellipse: none, inset: 3.4, stroke: white}
        - {group: [{icon: spade, side: 8, cx: 50%, y: 5, color: white}], for: n in range(4), rotate: "{{ n * 90 }}"}
    - {text: "{{ back_text }}", if: back_text, x: 8, right: 8, cy: 50%, fill: white, radius: 2, padding: [12, 3],
       size: 11, align: center}
