- if: panel == 'side'
  blend: multiply
  group:
    - {rect: "linear-gradient((dusk 60% black), dusk 45%, orange)"}
    - {use: skyline, y: 35%, with: {towers: 26, shade: night, lit: yes, seed: 4, tall: 28}}
- if: panel == 'side'
  gap: 3
  align: center
  row:
    - {use: logo, side: 14}
    - {text: "{{ game.name }}", style: title, size: 28, color: paper, outline: 0.6mm night}
- if: panel == 'base'
  fill: sand
  padding: 4
  gap: 3
  column:
    - for: goods in [inputs, outputs, coins]
      grow: 1
      gap: 3
      rows: 1
      grid:
        - for: good in goods
          fill: "linear-gradient(paper, (glow 60%))"
          stroke: dusk
          stroke_width: 0.5
          radius: 3
          valign: middle
          gap: 3
          slot: yes
          column:
            - {icon: "{{ 'btc-' ~ good.value if good.value is defined else good.name }}", side: 18}
            - {text: "{{ good.name }}", style: label, size: 12, align: center}
