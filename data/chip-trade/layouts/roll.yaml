# A rulebook picture of some `rolls`, each a hand and how many of it are face up.
- gap: 1.5
  column:
    - for: n, k in rolls
      let: {rule: "{{ outcome(n, k, false) }}"}
      grow: 1
      fill: "{{ rule.color }}"
      radius: 2
      padding: [0, 2]
      gap: 0.6
      row:
        - {piece: "{{ chips[0] }}", show: "{{ 'front' if i < k else 'back' }}", side: 8.5, small_text: hide,
           for: i in range(n)}
        - {text: "**{{ rule.name }}:** {{ effect(rule) }}", size: 9.5, grow: 1, align: right}
