- table:
    - "{{ ['Imaginary move'] + each(range(1, values.draws | length + 1), 'step(signed(it))') }}"
    - "{{ ['Cards to draw'] + values.draws }}"
  header: "{{ ['Roll of the d' ~ values.draws | length] + range(1, values.draws | length + 1) }}"
  header_fill: accent
  fill: paper
  rule: line
  aligns: [left, center]
  bold: yes
  cell_padding: [0.7, 1.5]
