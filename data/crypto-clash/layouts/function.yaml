- let: {type: "{{ values.types[item.type] }}", hue: "{{ values.types[item.type].color }}"}
  column:
    - {use: banner, height: 14, with: {kind: ":{{ type.emblem }}: {{ item.type }}"}}
    - {use: scene, height: 32, with: {subject: "{{ item }}", tall: 32, middle: 50}}
    - use: ledger
      id: cost
      height: 19
      fill: cream
      padding: [1, 4, 0.6, 4]
      with: {title: Inputs, bundle: "{{ item.cost }}", tall: 8}
    - row:
        - {use: ledger, id: gain, grow: 1, with: {title: Outputs, bundle: "{{ item.gain }}", tall: 7.5}}
        - use: ledger
          id: income
          if: item.income
          width: 28
          with: {title: Now & each round, bundle: "{{ item.income }}", tall: 7.5}
      grow: 1
      fill: "{{ hue }} 16%"
      padding: [0.8, 4, 0.6, 4]
      gap: 2
    - text: "{{ item.flavor }}"
      style: flavor
      size: 7.5
      align: center
      height: 7.2
      fill: night
      color: glow
      padding: [0.5, 3.5, 3.2, 3.5]
