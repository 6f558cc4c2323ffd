# The example of a turn: a Share claims a Market, whose steel completes a Function.
- {rect: sand 60%, radius: 3}
- {piece: "{{ shares[0] }}", id: pawn, side: 14, x: 3, y: 56}
- use: market
  id: mill
  x: 26
  y: 3
  width: 51
  height: 43.5
  with: {market: "{{ values.markets['Steel Mill'] }}", printed: yes}
- id: stock
  x: 36
  y: 67
  width: 36
  height: 11
  gap: 1.5
  row: [{piece: "{{ inputs.steel }}", side: 11, for: n in range(3)}]
- {piece: "{{ functions['Garage Farm'] }}", id: farm, x: 100, y: 2, width: 50, height: 77.8}
- {piece: "{{ outputs.computer }}", id: made, side: 14, x: 159, y: 20}
