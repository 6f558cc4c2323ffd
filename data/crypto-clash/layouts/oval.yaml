- let: {hue: "{{ item.player.color }}"}
  fill: "{{ hue }}"
  group:
    - {rect: "texture(diamond, 2.5mm, white / 25%, gap 1.5mm)"}
    - {ellipse: "radial-gradient(paper 40%, ({{ hue }} 25%))", inset: 3, stroke: glow, stroke_width: 0.8}
    - text: ":{{ item.player.emblem }}: {{ item.holds }}"
      style: title
      size: 18
      color: "{{ hue }} 65% black"
      align: center
      y: 6
      height: 9
    - if: item.holds == 'Shares'
      inset: [19.5, 7]
      gap: 1
      row:
        - fill: paper
          stroke: "{{ hue }}"
          radius: 50%
          side: 19
          padding: 5
          slot: shares
          group: [{icon: pawn, color: "{{ hue }} 30%"}]
          for: "n in range(shares[0].count)"
    - if: item.holds == 'Output'
      inset: [16, 12, 10, 12]
      row:
        - for: output in outputs
          grow: 1
          gap: 1
          valign: middle
          column:
            - {icon: "{{ output.name }}", side: 17, slot: yes}
            - {text: "pays {{ symbols(output.income) }}", size: 12, align: center}
