# The white margin round the frame parts each card from the next, and hides a slip of the knife.
- let:
    stage: "{{ values.stages[item.stage - 1] }}"
    hue: "{{ stage.color }}"
    ground: "{{ 'night' if item.end_of_stage else hue ~ ' 11%' }}"
    glow: "{{ 'corona' if item.end_of_stage else hue }}"
  inset: 2.4
  radius: 2.6
  stroke: "{{ hue }}"
  stroke_width: 0.6
  clip: yes
  column:
    - height: 13.6
      fill: "{{ hue }}"
      color: paper
      padding: [1.6, 2.4, 0.6, 2.4]
      valign: middle
      gap: 0.2
      column:
        - text: "{{ 'End of Stage' if item.end_of_stage else 'Stage' }} {{ item.stage }} · {{ stage.name }}"
          style: label
          size: 7
        - {text: "{{ item.name }}", style: title, size: 12.5, height: 6.5}

    - height: 21
      fill: "{{ ground }}"
      padding: [2, 2.4]
      gap: 2
      color: "{{ glow }}"
      row:
        - {icon: "{{ item.picture }}", side: 17}
        - grow: 1
          valign: middle
          color: "on {{ ground }}"
          column:
            - {text: "{{ item.flops }}", style: title, size: 26, leading: 0.95, align: center}
            - {text: ":flops: FLOPS", style: label, size: 7, tracking: 0, align: center}
        - side: 16
          radius: 2
          stroke: "{{ glow }}"
          stroke_width: 0.35
          dash: [1, 0.8]
          valign: middle
          column:
            - {text: "+d{{ values.project_die }}", style: title, size: 13, align: center}
            - {text: roll token, size: 7.5, align: center}

    - grow: 1
      padding: [1.8, 1.8, 1.4, 1.8]
      gap: 1.3
      column:
        - use: reward
          height: 15
          with: {title: Base, who: all who reach the target, trust: "{{ item.trust }}", text: "{{ item.base }}", terms: ""}
        - if: not item.end_of_stage
          use: reward
          grow: 1
          with:
            title: Bonus
            who: the highest
            trust: "{{ item.bonus_trust }}"
            text: "{{ item.bonus }}"
            terms: "{{ 'Pay ' ~ item.price ~ ' :trust: to keep this card.' if item.price else 'Keep this card.' if item.keep }}"
        - if: item.end_of_stage
          grow: 1
          fill: corona 22%
          radius: 2
          padding: [1, 3]
          size: 9
          align: center
          text: |-
            **{{ 'Completing this ends the game.' if item.stage == values.stages | length else 'Reveal no more projects.' }}**
            This stays until it is complete. Each :trust: on it lowers its target by {{ values.stall_relief }}.
        - {text: "{{ item.flavor }}", style: flavor, size: 7.5, align: center}
