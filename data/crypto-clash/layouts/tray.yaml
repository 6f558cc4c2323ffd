- if: panel == 'side'
  fill: night
  gap: 3
  align: center
  row:
    - {use: logo, side: 14}
    - {text: "{{ game.name }}", style: title, size: 28, color: paper}
- if: panel == 'base'
  fill: cream
  padding: 4
  gap: 3
  column:
    - for: goods in [inputs, outputs, coins]
      grow: 1
      gap: 3
      rows: 1
      grid:
        - for: good in goods
          fill: paper
          stroke: orange
          stroke_width: 0.5
          radius: 3
          valign: middle
          gap: 3
          slot: yes
          column:
            - {icon: "{{ 'btc-' ~ good.value if good.value is defined else good.name }}", side: 18}
            - {text: "{{ good.name }}", style: label, size: 12, align: center}
