# Dusk over three ridges.
- fields: [back_text]
  design_size: poker
  markup: rich
  color: white
  group:
    - rect: "linear-gradient(#141b3c, #6b2f63 35%, #f08a4b 62%)"
    - {ellipse: "linear-gradient(#fff2c2, #ffbe6b)", side: 26, cx: 50%, cy: 42%}
    - {polygon: "0,54% 18%,42% 34%,52% 52%,45% 68%,53% 86%,40% 100%,48% 100%,100% 0,100%", fill: "#6b2f63"}
    - {polygon: "0,56% 22%,60% 44%,52% 70%,61% 100%,53% 100%,100% 0,100%", fill: "#392350"}
    - {polygon: "0,66% 30%,61% 60%,67% 100%,62% 100%,100% 0,100%", fill: "#141b3c"}
    - {rect: none, inset: 2.8, radius: 2, stroke: white / 55%}
    - x: 6
      right: 6
      bottom: 7
      height: auto
      fill: "#141b3c"
      radius: 2
      padding: 1.5
      gap: 1.5
      column:
        - {text: "{{ component.title }}", style: title, font: Barlow Condensed, size: 21, caps: yes, tracking: 0.08,
           align: center, condense: 75%}
        - {text: "{{ back_text }}", if: back_text, size: 10, align: center}
