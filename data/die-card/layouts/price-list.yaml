- table: "{{ values.store }}"
  rule: berry 30%
  cell_padding: [0.5, 1]
  cells:
    - {text: "{{ i(row.price) }}", style: title, size: "{{ scale * 1.25 }}", width: "{{ scale * 1.4 }}", align: right}
    - {text: "**{{ row.name }}.** {{ row.text }}", size: "{{ scale }}", leading: 1.1}
