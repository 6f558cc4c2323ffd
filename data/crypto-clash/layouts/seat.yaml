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
        - {piece: "{{ ovals[0] }}", height: 22, put: {shares: "{{ repeat(shares[0], values.seats[0].shares) }}"}}
        - {piece: "{{ ovals[1] }}", height: 22}
        - piece: "{{ player_tablets[0] }}"
          height: 36
          put:
            steel: "{{ inputs.steel }}"
            labor: "{{ inputs.labor }}"
            wallet: "{{ filter(coins, value=values.start.btc) }}"
    - gap: 1
      valign: top
      column:
        - {gap: 1.5, height: 35, row: [{piece: "{{ card }}", show: back, width: 22.5, for: "card in volatility[:values.start.volatility]"}]}
        - {text: Your secret hand, style: caption}
