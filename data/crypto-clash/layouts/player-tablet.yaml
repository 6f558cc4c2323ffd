- let: {hue: "{{ item.player.color }}"}
  fill: "{{ hue }}"
  color: "on {{ hue }}"
  style: label
  size: 11
  group:
    - use: skyline
      for: left in [11, 84]
      blend: multiply
      x: "{{ left }}"
      width: 33
      y: 2
      height: 11
      with: {towers: 8, shade: black / 35%, lit: no, seed: "{{ left }}"}
    - text: ":{{ item.player.emblem }}: {{ item.player.name }}"
      style: title
      size: 20
      y: 2.5
      height: 9
      align: center
    - text: ":rise: Active Functions · face up :rise:"
      width: 6
      height: 80
      cx: 6
      cy: 50%
      rotate: -90
      align: center
    - text: ":rise: Completed Crypto · face up :rise:"
      width: 6
      height: 80
      cx: 122
      cy: 50%
      rotate: 90
      align: center
    - {text: ":fall: Other completed Functions · face down :fall:", bottom: 3, height: 6, align: center}
- inset: [13, 11, 11, 11]
  fill: cream
  radius: 3
  padding: 3
  gap: 2
  column:
    - gap: 2.5
      rows: 1
      height: 14
      grid:
        - for: step in values.turn_steps
          column:
            - {text: "{{ loop.index }} {{ step.name }}", style: title, size: 12, color: accent}
            - {text: "{{ step.text }}", leading: 1.1}
    - height: 23
      gap: 2
      rows: 1
      grid:
        - fill: paper
          stroke: line
          radius: 2
          padding: 5.5
          slot: "{{ input.name }}"
          group: [{icon: "{{ input.name }}"}]
          for: input in inputs
    - group:
        - use: skyline
          blend: multiply
          x: 28
          right: 2
          y: 3
          with: {towers: 14, shade: orange 60%, lit: no, seed: 3}
        - {text: ":bitcoin: Wallet", style: label, size: 12, color: accent, x: 4}
      grow: 1
      fill: "linear-gradient((glow 40%), glow)"
      radius: 2
      slot: wallet
