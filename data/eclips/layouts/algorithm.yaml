# The slots and rewards of one `algorithm`. The T numbers stand above the slots, clear of the locks.
- let: {hue: "{{ algorithm.color }}"}
  fill: "{{ hue }} 10%"
  radius: 2.5
  padding: 2.9
  gap: 3
  row:
    - width: 111.4
      valign: spread
      column:
        - {text: ":{{ algorithm.icon }}: {{ algorithm.name }}", style: title, size: 15, color: "{{ hue }}"}
        - {text: "{{ algorithm.about }}", size: 9.5}
        - gap: 1.4
          row:
            - for: n in range(1, algorithm.slots + 1)
              width: 17.4
              column:
                - {text: "T{{ n }}", style: title, size: 10, color: "{{ hue }}", height: 5, align: center}
                - {use: slot, side: 17.4, with: {locked: "{{ n > algorithm.slots - algorithm.locked }}"}}
    - table: "{{ algorithm.rows }}"
      grow: 1
      header: [FLOPS, Pay, Buy one reward]
      fill: paper
      radius: 1.5
      clip: yes
      header_fill: "{{ hue }}"
      rule: "{{ hue }} 30%"
      cell_padding: [0.6, 1.3]
      size: 9
      cells:
        - {text: "**{{ row.flops }}**", align: center}
        - {text: "{{ row.trust ~ ' :trust:' if row.trust else '–' }}", align: center}
        - {text: "{{ row.result }}"}
