# A rulebook picture of the power-ups: their light sides, and below them the dark ones.
- columns: 4
  gap: 1.5
  grid:
    - {piece: "{{ power }}", show: "{{ side }}", for: ["side in ['front', 'back']", power in power_ups]}
