# The `figures` of a scene, as in scenes/cards.yaml. They stand `floor` mm above the foot of the box.
- group:
    - {ellipse: ink, for: one in figures, if: not one.up | default(0), cx: "{{ one.x }}",
       width: "{{ one.side * 0.8 }}", height: 2.6, bottom: "{{ floor - 1.5 }}"}
  opacity: 0.3
- icon: "{{ one.icon }}"
  for: one in figures
  color: tin
  side: "{{ one.side }}"
  cx: "{{ one.x }}"
  bottom: "{{ floor + one.up | default(0, true) }}"
  rotate: "{{ one.turn | default(0, true) }}"
  flip: "{{ one.flip | default('') }}"
