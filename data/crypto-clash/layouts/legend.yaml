# Every sign that needs explaining.
- table: "{{ filter(values.signs, 'means') }}"
  rule: line
  cell_padding: [0.8, 1.5]
  cells:
    - {use: signs, width: 24, with: {bundle: "{{ {row.name: 2 if row.numbered else 1} }}", tall: 6.4}}
    - {text: "{{ row.means }}"}
