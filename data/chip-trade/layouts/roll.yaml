# A rulebook picture of some `rolls`, each a hand and how many of it are face up.
- gap: 3
  row:
    - for: n, k in rolls
      let: {rule: "{{ outcome(n, k, false) }}"}
      grow: 1
      width: 30
      fill: "{{ rule.color }}"
      radius: 2
      valign: middle
      gap: 1.5
      column:
        - gap: 0.6
          align: center
          height: 9.5
          row: [{piece: "{{ chips[0] }}", show: "{{ 'front' if i < k else 'back' }}", side: 9.5, for: i in range(n)}]
        - {text: "**{{ rule.name }}:** {{ effect(rule) }}", size: 9.5, align: center}
