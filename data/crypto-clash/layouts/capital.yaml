- column:
    - {text: "{{ item.name }}", style: title, size: 13.5, height: 11, padding: [3, 3.2, 0, 3.2], fill: night, color: paper, align: center}
    - height: 20
      fill: "{{ 'slate 25%' if item.input == 'steel' else item.input ~ ' 35%' }}"
      group:
        - {use: logo, side: 16, cx: 37%, cy: 50%}
        - {icon: "{{ item.input }}", side: 16, cx: 63%, cy: 50%}
    - {use: ledger, grow: 1, inset: [0, 3.5], with: {title: Inputs, bundle: "{{ item.cost }}", tall: 5.6, hue: accent}}
    - height: 15
      fill: ruby 10%
      padding: [1, 3.5, 3.2, 3.5]
      gap: 2
      align: center
      row:
        - {icon: "vp-{{ values.score.capital }}", height: 10}
        - {text: "points at the\ngame's end", style: label, size: 8.5, color: ruby}
