- grid:
    - text: "{{ ':buoy:' if n == 7 else n }}"
      for: n in range(1, 11)
      fill: "{{ 'sea' if n % 2 else 'coral' }}"
      radius: 1.5
      align: center
  columns: 5
  gap: 1.5
  size: 13
  bold: yes
  color: paper
