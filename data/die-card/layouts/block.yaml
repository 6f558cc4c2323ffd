# The movement table for one face of `a`: b runs down and c across.
- gap: 1.5
  row:
    - width: 13
      fill: "{{ values.dice.a.color }}"
      color: paper
      radius: 2.5
      valign: middle
      column:
        - {text: a =, style: title, size: 15, align: center}
        - {text: "{{ a }}", style: title, size: 28, align: center}
    - grow: 1
      column:
        - height: 5.6
          fill: "{{ values.dice.c.color }}"
          row:
            - {rect: paper, width: 11}
            - {text: "c {{ c }}", for: c in values.faces, width: 13.2, style: title, size: 10.5, align: center}
        - for: line in filter(values.rolls, a=a) | batch(values.faces | length)
          grow: 1
          fill: "{{ 'accent 9%' if loop.index % 2 == 0 else 'paper' }}"
          row:
            - {text: "b {{ line[0].b }}", width: 11, fill: "{{ values.dice.b.color }}", color: paper, style: title, size: 10.5, align: center}
            - for: roll in line
              text: "{{ roll.moves | each('step(it)') | join(', ') or '*i*' }}"
              width: 13.2
              fill: "{{ 'none' if roll.moves else '#ffc93355' }}"
              stroke: line
              stroke_width: 0.15
              size: 9
              leading: 1
              bold: yes
              align: center
