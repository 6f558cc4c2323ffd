- fields: [back_text]
  design_size: poker
  markup: rich
  font: Zilla Slab
  color: "#33291c"
  group:
    - rect: "#f7f0df"
    - {rect: "linear-gradient(#3f7d55, #23503a)", inset: 3, radius: 2.5}
    - {rect: "texture(sparkle, 5mm, white / 14%, gap 2mm, 45deg)", inset: 3, radius: 2.5}
    - x: 8
      right: 8
      cy: 50%
      fill: "#f7f0df"
      radius: 3
      padding: 4
      gap: 2
      shadow: "0 0 0 0.9 #d9a93c"
      column:
        - {text: ":coin: :gem: :coin:", size: 20, color: "#3f7d55", align: center}
        - {text: "{{ component.title }}", style: title, size: 18, align: center, condense: 75%}
        - {text: "{{ back_text }}", if: back_text, size: 10, align: center}
