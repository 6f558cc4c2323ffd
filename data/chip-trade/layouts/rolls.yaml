# The outcome and the chance of every roll: a row for each hand, a column for each number face up.
- gap: 0.7
  column:
    - height: 5
      gap: 0.7
      row:
        - {text: Hand, style: label, width: 9.6, align: center}
        - {text: "{{ k }} :up: up", style: label, size: 8.5, width: 20.6, align: center,
           for: k in range(chips.count + 1)}
    - for: n in hands() | reverse
      grow: 1
      gap: 0.7
      row:
        - {text: "{{ n }}", style: title, size: 14, width: 9.6, align: center}
        - for: roll in filter(values.rolls, hand=n)
          let: {rule: "{{ values.outcomes[roll.outcome] }}"}
          width: 20.6
          fill: "{{ rule.color }}"
          color: "on {{ rule.color }}"
          radius: 1.2
          valign: middle
          leading: 1.2
          column:
            - {text: "{{ rule.name }}", bold: yes, size: 7.2, align: center}
            - {text: "{{ effect(rule) }}", size: 9.5, align: center}
            - {text: "{{ fraction(roll.chance) }}", size: 8, align: center}
- right: 0
  bottom: 0
  width: 84.5
  height: 38
  padding: [1, 4]
  size: 9
  radius: 2
  stroke: brass
  stroke_width: 0.3
  valign: middle
  gap: 1
  column:
    - {text: A turn is one action, style: heading}
    - text: >-
        **Roll** your chips, use a **power-up**, or **trade**. Win with {{ cards.count }} cards. Lose with no chips.
    - text: >-
        For a roll, find your hand's row and the column for the chips face up. The fraction is its chance.
    - {text: ":card: card     :chip: chip     :use: use of any power-up"}
