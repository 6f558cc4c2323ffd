- fields: [back_text]
  design_size: poker
  markup: rich
  group:
    - rect: "radial-gradient(#f0509a, #6d2a9c)"
    - {polygon: 18, star: 0.25, side: 190, cx: 50%, cy: 50%, fill: white, opacity: 10%}
    - rect: "texture(sparkle, 3.5mm, #ffd84d / 60%, gap 9mm, 25deg)"
    - inset: 7.5
      gap: 4
      valign: middle
      column:
        - {text: "{{ component.title }}", font: Lilita One, size: 27, leading: 1, align: center, condense: 70%,
           color: "#ffd84d", outline: "0.7 #3a1257", shadow: "0.7 0.9 #3a1257", rotate: -5}
        - {text: "{{ back_text }}", if: back_text, size: 13, align: center, fill: paper,
           radius: [6, 6, 6, 1], padding: 3.5}
