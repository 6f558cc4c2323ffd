- let: {type: "{{ values.types[item.type] }}", hue: "{{ values.types[item.type].color }}"}
  column:
    - height: 15.5
      fill: night
      color: paper
      padding: [3.4, 4, 0.8, 4]
      valign: middle
      column:
        - {text: ":{{ type.emblem }}: {{ item.type }}", style: label, size: 8.5, color: "{{ hue }} 45%"}
        - {text: "{{ item.name }}", style: title, size: 16, height: 6.5}
    - height: 20
      fill: "{{ hue }}"
      group:
        - {use: chain, with: {hue: "{{ hue }} 60%", block: 3.4, links: 9}, height: 4, cy: 50%}
        - {polygon: 6, side: 21.5, cx: 50%, cy: 50%, rotate: 30, fill: paper, stroke: "{{ hue }} 60%", stroke_width: 0.6}
        - {icon: "{{ item.picture }}", side: 13, cx: 50%, cy: 50%, color: "{{ hue }} 70% black"}
    - {use: ledger, height: 23, padding: [1.5, 4], with: {title: Inputs, bundle: "{{ item.cost }}", tall: 8.5}}
    - grow: 1
      fill: "{{ hue }} 10%"
      padding: [1.5, 4, 1.2, 4]
      gap: 2
      row:
        - {use: ledger, grow: 1, with: {title: Outputs, bundle: "{{ item.gain }}", tall: 9.5}}
        - {use: ledger, width: 28, with: {title: Now & each round, bundle: "{{ item.income }}", tall: 9.5}, if: item.income}
    - {text: "{{ item.flavor }}", style: flavor, size: 7.5, align: center, height: 7.5, fill: "{{ hue }} 10%", padding: [0, 3.5, 3.4, 3.5]}
