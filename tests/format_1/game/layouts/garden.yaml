- {shape: edge, inset: 4, depth: 16, track: [{text: "{{ n }}", for: "n in range(1, 21)", align: center, stroke: ink}]}
- inset: 24
  gap: 2
  row:
    - {rect: none, stroke: ink, width: 40%, slot: stock}
    - grow: 1
      column:
        - {columns: 3, height: 14, grid: [{ellipse: glow}, {polygon: 6, fill: glow}, {icon: lamp}]}
        - {line: across, stroke: ink}
        - {table: "{{ [['Oil', values.oil]] }}", header: [What, Amount]}
        - {group: [{path: M0 0h9v9z}], height: 10}
        - {piece: "{{ drops.Oil }}", grow: 1}
