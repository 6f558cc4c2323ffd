- fields: [back_text]
  let: {neon: "#6fe0ee"}
  design_size: poker
  markup: rich
  color: "#e6f1f7"
  group:
    - rect: "radial-gradient(#16405a, #070b12)"
    - {rect: "texture(dot, 0.4mm, {{ neon }} / 35%, gap 2.6mm)", inset: 4}
    - {polygon: "5,0 100%,0 100%,92% 89%,100% 0,100% 0,5", inset: 2.8, stroke: "{{ neon }}", stroke_width: 0.35}
    - inset: 8
      gap: 4
      valign: middle
      column:
        - side: "{{ 15 if back_text else 30 }}"
          group:
            - {ellipse: none, stroke: "{{ neon }}", stroke_width: 0.8, dash: [9, 2, 1, 2]}
            - {ellipse: "radial-gradient(at 30% 25%, #c8ffff, #1c8fb0 45%, #07202f)", inset: 4}
            - {ellipse: none, width: 130%, height: 26%, cx: 50%, cy: 50%, rotate: -22, stroke: white}
        - {text: "{{ component.title }}", style: title, font: Oxanium, size: 16, caps: yes, tracking: 0.1,
           align: center, condense: 70%}
        - {text: "{{ back_text }}", if: back_text, size: 10, align: center}
