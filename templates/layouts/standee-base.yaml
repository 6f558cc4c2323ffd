# Each foot of a standee. The figure stands on its top edge.
- let: {hue: "{{ color_for(item.color | default(''), item.name) }}"}
  group:
    - rect: "{{ hue }} 70% black"
    - {rect: none, inset: 1.2, radius: 1, stroke: "{{ hue }} 45%", stroke_width: 0.2}
