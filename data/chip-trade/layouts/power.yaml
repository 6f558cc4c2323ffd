# A power-up's place in the Armoury: its seat, its rules and its uses.
- {rect: "{{ power.color }} 8%", x: 19.5, radius: 3}
- padding: [0, 3, 0, 0]
  gap: 3.5
  row:
    - side: 39
      radius: 50%
      fill: paper
      stroke: "{{ power.color }}"
      stroke_width: 0.6
      slot: "{{ power.icon }}"
      group: [{icon: "{{ power.icon }}", inset: 9, color: "{{ power.color }} 40%"}]
    - grow: 1
      valign: middle
      gap: 1.1
      size: 9
      leading: 1.15
      column:
        - {text: "{{ power.name }}", style: title, color: "{{ power.color }}"}
        - {text: "{{ terms_of(power) }}", italic: yes, size: 8.5, color: muted}
        - for: "side, words in [['No flip', power.sure], [':up: Up', power.up], [':down: Down', power.down]]"
          if: words
          row:
            - {text: "{{ side }}", style: label, size: 8.5, width: 17.5, valign: top}
            - {text: "{{ words }}", grow: 1, valign: top}
    - side: 31.5
      columns: 2
      gap: 1.5
      grid:
        - for: n in range(max(4, power.uses))
          use: space
          with: {hue: "{{ power.color }}", label: "{{ 'Use' if n < power.uses }}", start: "{{ power.icon ~ ' use' if n < power.uses }}"}
