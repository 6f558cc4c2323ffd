- fields: [back_text]
  let: {gold: "linear-gradient(160deg, #f8e7a6, #bd8f33 55%, #ecd07c)"}
  design_size: poker
  markup: rich
  color: "#f6e7b8"
  group:
    - rect: "#17120e"
    - {rect: "radial-gradient(#7a2a22, #2e100e)", inset: 2.4, radius: 2.4}
    - {rect: "texture(diamond, 2.4mm, white / 7%, gap 0mm)", inset: 2.4, radius: 2.4}
    - {rect: none, inset: 4.6, radius: 1.5, stroke: "{{ gold }}", stroke_width: 0.7}
    - {rect: none, inset: 5.8, radius: 0.6, stroke: "{{ gold }}"}
    - inset: 8
      gap: 3
      valign: middle
      column:
        - side: "{{ 14 if back_text else 28 }}"
          group:
            - {ellipse: "#221a12", inset: 2, stroke: "{{ gold }}", stroke_width: 0.7}
            - {polygon: 8, star: 0.5, inset: 3.5, rotate: 22.5, fill: "#8a6724"}
            - {polygon: 8, star: 0.32, fill: "{{ gold }}"}
        - {text: "{{ component.title }}", style: title, font: Cinzel, size: 17, align: center, condense: 75%}
        - {text: "{{ back_text }}", if: back_text, font: Source Serif 4, size: 10, align: center}
