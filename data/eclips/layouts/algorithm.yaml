# The slots and rewards of one `algorithm`. The T numbers stand above the slots, clear of the locks.
- let: {hue: "{{ algorithm.color }}", free: "{{ algorithm.slots - algorithm.locked }}"}
  fill: "{{ hue }} 13%"
  stroke: "{{ hue }}"
  stroke_width: 0.4
  radius: 2.5
  clip: yes
  row:
    - width: 117.2
      group:
        - {text: ":{{ algorithm.icon }}: {{ algorithm.name }}", height: 9, padding: [0.6, 3, 0, 3], fill: "{{ hue }}",
           color: paper, style: title, size: 15}
        - {text: "{{ algorithm.about }}", x: 3, y: 10, height: 5.5, size: 9.5}
        - {line: across, y: 29, height: 2, stroke: "{{ hue }} 40%", stroke_width: 1.6}
        - {icon: gi_mechanical_arm, if: algorithm.slots < 5, side: 24, x: 86, y: 14, color: "{{ hue }} 70%"}
        - for: n in range(1, algorithm.slots + 1)
          x: "{{ 18.8 * n - 15.9 }}"
          y: 16.3
          width: 17.4
          column:
            - {text: "T{{ n }}", style: title, size: 10, color: "{{ hue }}", height: 5, align: center}
            - {icon: socket, if: n <= free, side: 17.4, color: "{{ hue }}", slot: core}
            - {icon: socket_locked, if: n > free, side: 17.4, color: "{{ hue }}", slot: locked}
    - table: "{{ algorithm.rows }}"
      grow: 1
      header: [FLOPS, Pay, Buy one reward]
      fill: paper
      header_fill: "{{ hue }} 60% black"
      rule: "{{ hue }} 30%"
      cell_padding: [0.6, 1.3]
      size: 9.5
      cells:
        - {text: "**{{ row.flops }}**", align: center}
        - {text: "{{ row.trust ~ ' :trust:' if row.trust else '–' }}", align: center}
        - {text: "{{ row.result }}"}
