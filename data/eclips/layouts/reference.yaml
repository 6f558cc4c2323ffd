- let:
    sides: "{{ range(1, 7) }}"
    thresholds: "{{ values.algorithms | each('rows') | flatten | distinct('flops') | sort }}"
  column:
    - height: 12
      fill: night
      color: paper
      padding: [2, 5, 0.5, 5]
      row:
        - {text: "{{ item.name }}", style: title, size: 14, grow: 1}
        - {text: ":clip: {{ game.name }}", style: title, size: 10, color: corona}
    - grow: 1
      padding: [2.5, 5, 4, 5]
      gap: 1.2
      valign: spread
      size: 9
      column:
        - for: phase in values.phases
          gap: 2
          row:
            - {text: "{{ loop.index }}", side: 5.5, radius: 50%, fill: corona, style: title, size: 9, align: center}
            - {text: "{{ phase.name }}", style: title, size: 9, color: accent, width: 18}
            - {text: "{{ phase.text }}", grow: 1, leading: 1.15}

        - {text: "Cores, and what an ordinary die's roll stands for", style: title, size: 9, color: accent, inset: [1, 0, 0, 0]}
        - table: "{{ cores }}"
          header: "{{ ['Core', 'Level'] + each(sides, '\"Roll \" ~ it') + ['Mean'] }}"
          header_fill: accent
          stripe: steel
          cell_padding: [0.6, 0.8]
          size: 8.5
          cells:
            - {text: ":core-{{ row.mark }}: {{ row.name }}"}
            - {text: "{{ row.level }}", align: center}
            - {text: "**{{ '–' if face.blank else ':double:' if face == 'x2' else face }}**", align: center, for: face in row.faces}
            - {text: "{{ row.average }}", align: center}
        - {text: "A blank (–) and :double: give 0 FLOPS. Each :double: that you roll moves your score one step.", color: muted, size: 8}

        - {text: "Chance of at least so many FLOPS", style: title, size: 9, color: accent, inset: [1, 0, 0, 0]}
        - table: "{{ values.common_pools }}"
          header: "{{ ['Pool'] + thresholds }}"
          header_fill: accent
          rule: line
          cell_padding: [0.3, 0.4]
          cells:
            - text: "{% for name, n in row.items() %}{{ (':core-' ~ cores[name].mark ~ ':') * n }}{% endfor %}"
              size: 9
              padding: [0, 0.6]
            - for: flops in thresholds
              let: {chance: "{{ odds(row.items() | each('it[1] ~ \" \" ~ it[0]') | join(' + '), flops) }}"}
              text: "{{ percent(chance) if chance else '–' }}"
              width: 10.1
              fill: "corona {{ round(chance * 55) }}%"
              size: 8
              align: center
