- column:
    - {use: reference-head, height: 13, with: {title: "{{ item.name }}"}}
    - grow: 1
      padding: [3.5, 5, 5, 5]
      gap: 1.5
      valign: spread
      size: 10
      column:
        - for: phase in values.phases
          gap: 2
          row:
            - {text: "{{ loop.index }}", side: 6, radius: 50%, fill: corona, style: title, size: 10, align: center}
            - {text: "{{ phase.name }}", style: title, size: 9.5, color: accent, width: 19}
            - {text: "{{ phase.text }}", grow: 1, leading: 1.2}

        - fill: corona 22%
          radius: 2
          padding: [2, 3]
          leading: 1.25
          text: >-
            Each :double: moves your rate **one step**. On a core it scores only as the **final face**, after
            any re-roll, and **even if the pool fails**, but never in a tie-break. The game ends when
            End of Stage {{ values.stages | length }} is complete: the furthest score wins, then the most :trust:.

        - gap: 1.2
          column:
            - {text: "Cores, and what an ordinary die's roll stands for", style: title, size: 9.5, color: accent}
            - table: "{{ cores }}"
              header: "{{ ['Core', 'Level'] + each(range(1, cores[0].faces | length + 1), '\"Roll \" ~ it') + ['Mean'] }}"
              header_fill: accent
              stripe: steel
              cell_padding: [1.1, 0.7]
              size: 9
              cells:
                - {text: ":core-{{ row.mark }}: {{ row.name }}"}
                - {text: "{{ row.level }}", align: center}
                - {text: "**{{ '–' if face.blank else ':double:' if face == 'x2' else face }}**", align: center, for: face in row.faces}
                - {text: "{{ row.average }}", align: center}
            - {text: "A blank (–) and :double: give 0 FLOPS. The odds are overleaf.", color: muted, size: 8.5}
