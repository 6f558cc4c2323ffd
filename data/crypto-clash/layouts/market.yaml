# A black tablet with an orange target, for `market`. It is `printed` on the board, or else a card.
- let: {many: "{{ marks(market.gain) | length }}"}
  fill: night
  radius: "{{ 3 if printed else 0 }}"
  color: paper
  padding: [3.4, 3.6]
  gap: 1
  column:
    - gap: 2
      height: 7
      row:
        - {text: "{{ market.name }}", style: title, size: 17}
        - {line: across, stroke: "{{ 'slate' if printed else 'orange' }}", stroke_width: 0.5, grow: 1}
    - grow: 1
      gap: 2
      row:
        - {icon: target, side: 19, slot: yes}
        - grow: 1
          gap: 1
          align: center
          row:
            - {text: "{{ symbols(market.pay) }} :arrow:", size: 21, if: "market.pay | default('')"}
            - use: signs
              with: {bundle: "{{ market.gain }}", tall: "{{ min(10.5, 32 / (many + amount(market.gain, ['play']))) }}"}
    - {text: "{{ benefit(market) }}", size: 9, leading: 1.05, height: 7, align: center}
