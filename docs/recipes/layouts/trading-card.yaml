# A whole trading card
# Full-bleed art, a textured frame, a title, cost icons, a keyword, abilities, flavour and a number.
- {image: "{{ item.art }}"}
- {rect: none, inset: 2.8, radius: 2.5, stroke: sea 60% black, stroke_width: 2}
- {rect: none, inset: 2.8, radius: 2.5, stroke: "texture(stripe, 1.6mm, sun, gap 0mm, 45deg)", stroke_width: 2}
- inset: 5.5
  gap: 1
  column:
    - {text: "{{ item.name }}", style: title, color: white, outline: 0.35mm black, shadow: 0.4mm 0.5mm 1mm black}
    - row: [{icon: "{{ sign }}", for: sign in item.cost, side: 5, color: brass, outline: 0.3mm black}]
      align: center
      gap: 1
    - {rect: none}
    - fill: sand / 92%
      radius: 2
      padding: 2.2
      gap: 1
      markup: rich
      shadow: 0 0.5mm 1.5mm black
      column:
        - {text: "{{ item.text }}"}
        - {text: "{{ item.flavor }}", style: flavor, align: center}
    - {text: "{{ collector.label }}", size: 6.5, color: white, align: right}
