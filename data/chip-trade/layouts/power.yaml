# A power-up's place in the Armoury: its seat, its rules and its uses.
- {rect: "linear-gradient(to right, ivory 60%, ({{ power.color }} 22%))", x: 19.5, radius: 3,
   stroke: "{{ power.color }}", stroke_width: 0.35}
- padding: [0, 3, 0, 0]
  gap: 3.5
  row:
    - side: 39
      radius: 50%
      fill: "radial-gradient(({{ power.color }} 55%), {{ power.color }} 70%)"
      stroke: gold
      stroke_width: 0.9
      slot: "{{ power.icon }}"
      group:
        - {use: rays, with: {hue: white}, inset: 1}
        - {use: prize, with: {charge: "{{ power.icon }}"}, inset: 8.5}
    - grow: 1
      valign: middle
      gap: 1.1
      size: 9
      leading: 1.15
      column:
        - {text: "{{ power.name }}", style: title, color: "{{ power.color }}"}
        - {text: "{{ terms_of(power) }}", id: terms, italic: yes, color: muted}
        - for: "side, words in [['No flip', power.sure], [':up: Up', power.up], [':down: Down', power.down]]"
          if: words
          row:
            - {text: "{{ side }}", id: result, style: label, size: 9, width: 17.5, valign: top}
            - {text: "{{ words }}", grow: 1, valign: top}
    - side: 31.5
      id: charges
      columns: 2
      gap: 1.5
      grid:
        - for: n in range(max(4, power.uses))
          use: space
          with:
            hue: "{{ power.color }}"
            label: "{{ 'Use' if n < power.uses }}"
            start: "{{ power.icon ~ ' use' if n < power.uses }}"
