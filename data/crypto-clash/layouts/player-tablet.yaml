- let: {hue: "{{ item.player.color }}"}
  fill: "{{ hue }}"
  color: "on {{ hue }}"
  style: label
  size: 11
  group:
    - {text: ":{{ item.player.emblem }}: {{ item.player.name }}", style: title, size: 20, y: 2.5, height: 9, align: center}
    - {text: ":rise: Active Functions · face up :rise:", width: 6, height: 80, cx: 6, cy: 50%, rotate: -90, align: center}
    - {text: ":rise: Completed Crypto · face up :rise:", width: 6, height: 80, cx: 122, cy: 50%, rotate: 90, align: center}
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
        - {fill: paper, stroke: line, radius: 2, padding: 5.5, slot: "{{ input.name }}", group: [{icon: "{{ input.name }}"}], for: input in inputs}
    - {text: ":bitcoin: Wallet", grow: 1, fill: orange 22%, radius: 2, style: label, size: 12, color: accent, padding: [0, 4], slot: wallet}
