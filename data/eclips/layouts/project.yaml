- let:
    stage: "{{ values.stages[item.stage - 1] }}"
    hue: "{{ stage.color }}"
    ground: "{{ 'night' if item.end_of_stage else hue ~ ' 11%' }}"
    glow: "{{ 'corona' if item.end_of_stage else hue }}"
  column:
    - height: 16.5
      fill: "{{ hue }}"
      color: paper
      padding: [3.6, 4, 1, 4]
      valign: middle
      gap: 0.4
      column:
        - text: "{{ 'End of Stage' if item.end_of_stage else 'Stage' }} {{ item.stage }} · {{ stage.name }}"
          style: label
          size: 7
        - {text: "{{ item.name }}", style: title, size: 12.5, height: 6.5}

    - height: 23
      fill: "{{ ground }}"
      padding: [2, 4]
      gap: 2
      color: "{{ glow }}"
      row:
        - {icon: "{{ item.picture }}", side: 18}
        - grow: 1
          valign: middle
          color: "on {{ ground }}"
          column:
            - {text: "{{ item.flops }}+", style: title, size: 24, leading: 0.95, align: center}
            - {text: ":flops: FLOPS", style: label, size: 7, tracking: 0, align: center}
        - text: "d{{ values.project_die }}\nroll"
          side: 16
          radius: 2
          stroke: "{{ glow }}"
          stroke_width: 0.35
          dash: [1, 0.8]
          style: label
          caps: no
          align: center

    - grow: 1
      padding: [2, 3.6, 3.6, 3.6]
      gap: 1.4
      column:
        - use: reward
          grow: 2
          with: {title: Base, who: all who reach it, trust: "{{ item.trust }}", text: "{{ item.base }}", terms: ""}
        - if: not item.end_of_stage
          use: reward
          grow: 3
          with:
            title: Bonus
            who: the highest
            trust: "{{ item.bonus_trust }}"
            text: "{{ item.bonus }}"
            terms: "{{ 'Pay ' ~ item.price ~ ' :trust: to keep this card.' if item.price else 'Keep this card.' if item.keep }}"
        - if: item.end_of_stage
          grow: 3
          fill: corona 22%
          radius: 2
          padding: 2
          size: 9
          align: center
          text: >-
            {{ '**Completing this ends the game.**' if item.stage == values.stages | length
            else '**No project is revealed until this one is complete.**' }} It is never removed for its age.
        - {text: "{{ item.flavor }}", style: flavor, size: 7.5, align: center}
