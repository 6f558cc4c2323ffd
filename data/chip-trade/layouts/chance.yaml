# A table's cell: the exact chance `p`, over its percentage.
- valign: middle
  leading: 1.05
  column:
    - {text: "{{ '**' ~ fraction(p) ~ '**' if p else '–' }}", align: center}
    - {text: "{{ percent(p, 1) }}", size: 7, color: muted, align: center, if: p}
