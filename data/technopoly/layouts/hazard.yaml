# A strip of warning tape, `length` mm long.
- fill: brass
  clip: yes
  group:
    - {polygon: "3,0 6,0 3,100% 0,100%", fill: ink, x: "{{ 6 * n - 3 }}", width: 6, for: n in range(ceil(length / 6) + 1)}
