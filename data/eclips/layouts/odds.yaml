# A line for every target and threshold, and a column for each common pool.
- let:
    top: "{{ max([highest_target()] + values.algorithms | each('rows') | flatten | each('flops')) }}"
    pools: "{{ values.common_pools | each('pool_name(it)') }}"
  column:
    - {use: reference-head, height: 13, with: {title: The odds}}
    - grow: 1
      padding: [3, 5, 5, 5]
      gap: 0.4
      column:
        - {text: "Each stack of cores is a pool. Below it is its chance of at least so many FLOPS.", size: 9.5, inset: [0, 0, 1.5, 0]}
        - gap: 0.4
          row:
            - {text: "FLOPS", width: 16, style: label, color: accent, valign: bottom}
            - for: pool in values.common_pools
              grow: 1
              width: 0
              height: 19
              valign: bottom
              gap: 0.3
              column:
                - {icon: "core-{{ cores[name].mark }}", width: 5.4, height: 4.1, for: ["name, n in pool.items()", copy in range(n)]}
        - for: flops in range(1, top + 1)
          grow: 1
          gap: 0.4
          row:
            - width: 16
              fill: steel
              padding: [0, 0.6]
              row:
                - {text: "{{ flops }}", style: title, size: 9.5, width: 4.8, align: center}
                - for: algorithm in values.algorithms
                  if: filter(algorithm.rows, flops=flops)
                  icon: "{{ algorithm.icon }}"
                  color: "{{ algorithm.color }}"
                  side: 3.1
            - for: pool in pools
              let: {chance: "{{ odds(pool, flops) }}"}
              text: "{{ percent(chance) if chance else '–' }}"
              grow: 1
              width: 0
              fill: "{{ 'corona ' ~ (8 + round(chance * 62)) ~ '%' if chance else 'steel 35%' }}"
              size: 7.5
              align: center
        - text: "A reward starts here: {{ each(values.algorithms, '\":\" ~ icon ~ \": \" ~ name') | join(', ') }}. A dash is no chance."
          inset: [1.5, 0, 0, 0]
          color: muted
          size: 8.5
