# What one player starts with.
- fill: cream
  radius: 3
  padding: 4
  gap: 3
  align: center
  row:
    - gap: 1
      valign: bottom
      column:
        - {gap: 1.5, height: 35, row: [{piece: "{{ card }}", width: 22.5, for: "card in [functions['Garage Farm'], functions['Proof of Work']]"}]}
        - {text: Active Functions, style: caption}
    - width: 50
      gap: 1
      valign: bottom
      column:
        - height: 22
          group:
            - piece: "{{ ovals[0] }}"
            - {piece: "{{ shares[0] }}", side: 6.8, cx: "{{ 13.6 + 7.6 * n }}", cy: 50%, for: "n in range(values.seats[0].shares)"}
        - {piece: "{{ ovals[1] }}", height: 22}
        - height: 36
          group:
            - piece: "{{ player_tablets[0] }}"
            - {piece: "{{ inputs.steel }}", side: 5.5, cx: 10, cy: 17}
            - {piece: "{{ inputs.labor }}", side: 5.5, cx: 40, cy: 17}
            - {piece: "{{ filter(coins, value=values.start.btc) | first or coins[0] }}", side: 7, cx: 13, cy: 26.6}
    - gap: 1
      valign: top
      column:
        - {gap: 1.5, height: 35, row: [{piece: "{{ card }}", show: back, width: 22.5, for: "card in volatility[:values.start.volatility]"}]}
        - {text: Your secret hand, style: caption}
