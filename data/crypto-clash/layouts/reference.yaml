- column:
    - height: 16
      fill: night
      color: paper
      padding: [2.5, 6, 1, 6]
      row:
        - {text: "{{ item.name }}", style: title, size: 22, grow: 1}
        - {text: ":bitcoin: {{ game.name }}", style: title, size: 15, color: orange}
    - grow: 1
      padding: [4, 6, 6, 6]
      valign: spread
      gap: 2
      size: 9.5
      column:
        - gap: 6
          row:
            - use: steps
              width: 92
              with: {title: "Each of the {{ values.rounds }} rounds", steps: "{{ values.round_steps }}"}
            - grow: 1
              gap: 1.3
              column:
                - {use: steps, with: {title: Your turn, steps: "{{ values.turn_steps }}"}}
                - {text: Income, style: title, size: 14, color: accent, inset: [2, 0, 0, 0]}
                - for: output in outputs
                  gap: 2
                  row:
                    - {icon: "{{ output.name }}", side: 5.5}
                    - {text: "Each **{{ output.name }}** pays {{ words(output.income) }}.", grow: 1}

        - {text: Signs, style: title, size: 14, color: accent}
        - fill: cream
          radius: 2
          padding: [1.5, 3]
          align: spread
          row:
            - {text: ":{{ good.name }}: {{ good.name }}", size: 12, for: good in inputs + outputs}
        - {use: legend}

        - {text: Final score, style: title, size: 14, color: accent}
        - table:
            - Points on the track
            - "Inputs × {{ values.score.input }}"
            - "Outputs × {{ values.score.output }}"
            - "BTC × {{ values.score.btc }} (most BTC breaks a tie)"
            - >-
              Capital cards × {{ values.score.capital }}
              (each costs {{ values.capital.inputs }} of its input and {{ values.capital.btc }} BTC)
            - "**Total**"
          header: "{{ ['Add up'] + each(values.players, '\":\" ~ emblem ~ \": \" ~ name') }}"
          header_fill: night
          rule: line
          column_rule: line
          stroke: line
          cell_padding: [1.3, 2]
          cells:
            - {text: "{{ row }}"}
            - {text: "", width: 21, align: center, for: player in values.players}
