# A `place` under a `sky`, repeated along the foot of its box: `tiles` times, each `tile` wide.
- use: land
  for: n in range(tiles)
  x: "{{ n * tile - 0.05 }}"
  bottom: 0
  width: "{{ tile + 0.1 }}"
  height: "{{ tile * 0.8 }}"
