# What lies behind a dial's values. Its rim shows round the cover.
- let: {hue: "{{ color_for(item.color | default(''), item.name) }}"}
  group:
    - rect: "{{ hue }} 65% black"
    - {ellipse: "{{ hue }} 10%", inset: "{{ canvas.width * 0.06 }}"}
