- {use: masthead, height: 13}
- y: 16
  inset: [0, 5, 4, 5]
  gap: 1.5
  column:
    - {use: rolls, grow: 1}

    - {text: The chance of each outcome, style: heading, height: 8, valign: bottom}
    - table: "{{ values.outcomes | reverse | list }}"
      header: "{{ ['Chips in hand', ''] + hands() | reverse | list }}"
      header_fill: baize
      header_style: column_head
      rule: line
      cell_padding: 0.5
      cells:
        - {text: "**{{ row.name }}**", width: 32, fill: "{{ row.color }}", color: "on {{ row.color }}",
           radius: 1.2, padding: [0, 2]}
        - {text: "{{ effect(row) }}", width: 22, padding: [0, 1]}
        - {text: "{{ exactly(chance_of(row, n)) }}", size: 8, leading: 1.1, align: center, width: 18,
           for: n in hands() | reverse}

    - {text: The chance of losing the game at once, style: heading, height: 8, valign: bottom}
    - table:
        - {name: A roll, graves: 0, ruin: "{{ each(hands(), 'roll_ruin(it)') }}"}
        - {name: ":scale: {{ scale().name }}", graves: "{{ scale().graves }}",
           ruin: "{{ each(hands(), 'scale_ruin(it)') }}"}
        - {name: ":skull: {{ skull().name }}", graves: "{{ skull().graves }}",
           ruin: "{{ each(hands(), 'skull_ruin(it)') }}"}
        - {name: ":bandage: {{ bandage().name }}", graves: "{{ bandage().graves }}",
           ruin: "{{ each(hands(), 'bandage_ruin(it)') }}"}
      header: "{{ ['Chips in hand'] + hands() | reverse | list }}"
      header_fill: baize
      header_style: column_head
      rule: line
      cell_padding: [0.9, 0.5]
      cells:
        - {text: "**{{ row.name }}**", width: 54, padding: [0, 2]}
        - for: n in hands() | reverse
          text: >-
            {{ '*barred*' if not usable(row, n)
            else '**' ~ fraction(row.ruin[n - 1]) ~ '**' if row.ruin[n - 1] else '–' }}
          width: 18
          align: center

    - fill: "{{ shield().color }} 9%"
      radius: 2
      padding: [2, 3]
      gap: 3
      row:
        - {icon: shield, side: 9, color: "{{ shield().color }}"}
        - grow: 1
          text: >-
            **Under the Shield,** all up and all down are just even or odd, and none face up is even. An odd roll costs
            nothing, even with your last chip. A last chip down pays as usual. Whatever your hand, the chance of a
            card is **{{ hands() | filter('usable(shield(), it)') | each('fraction(shielded_card(it))')
            | distinct | listing('or') }}**.
