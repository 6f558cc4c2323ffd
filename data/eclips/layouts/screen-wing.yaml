- inset: 7
  columns: 3
  gap: 2
  grid:
    - {icon: clip, color: "{{ hue }} {{ 14 + 8 * (n // 3) }}%", for: n in range(27)}
