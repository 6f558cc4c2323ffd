# What one player starts with.
- {rect: sand 60%, radius: 3}
- id: active
  x: 4
  y: 22
  width: 58
  height: 44
  gap: 2
  row:
    - {piece: "{{ card }}", width: 28, for: "card in [functions['Garage Farm'], functions['Proof of Work']]"}
- piece: "{{ ovals[0] }}"
  id: pool
  x: 70
  y: 2
  width: 30
  height: 18.5
  put: {shares: "{{ repeat(shares[0], values.seats[0].shares) }}"}
- {piece: "{{ ovals[1] }}", x: 70, y: 21, width: 30, height: 18.5}
- piece: "{{ player_tablets[0] }}"
  x: 65
  y: 40.5
  width: 40
  height: 28.7
  put:
    steel: "{{ inputs.steel }}"
    labor: "{{ inputs.labor }}"
    wallet: "{{ filter(coins, value=values.start.btc) }}"
- id: hand
  x: 116
  y: 8
  width: 46
  height: 44
  group:
    - piece: "{{ card }}"
      for: card in volatility[:values.start.volatility]
      show: back
      width: 26
      cx: "{{ 15 + 16 * loop.index0 }}"
      cy: 50%
      rotate: "{{ 16 * loop.index0 - 8 }}"
