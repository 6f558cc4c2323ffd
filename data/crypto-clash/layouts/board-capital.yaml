- gap: 2
  column:
    - {use: heading, height: 8, with: {title: Capital, note: "Worth {{ values.score.capital }} points each at the end."}}
    - height: 67
      gap: 4
      rows: 1
      grid:
        - {use: spot, with: {sign: "{{ card.input }}", title: "{{ card.name | replace(' ', '\n') }}", place: "{{ card.input }} capital"}, for: card in capital}
    - {use: heading, height: 11, padding: [3, 0, 0, 0], with: {title: Extra Shares, note: "They join in after round {{ values.extra_share_after }}."}}
    - grow: 1
      gap: 4
      rows: 1
      grid:
        - for: player in values.players
          fill: "{{ player.color }} 16%"
          radius: 3
          gap: 2
          valign: middle
          color: "{{ player.color }} 65% black"
          column:
            - {side: 22, radius: 50%, fill: paper, stroke: "{{ player.color }}", stroke_width: 0.8, padding: 6, slot: extra, group: [{icon: pawn, color: "{{ player.color }} 40%"}]}
            - {text: ":{{ player.emblem }}: {{ player.name }}", style: label, size: 12, align: center}
