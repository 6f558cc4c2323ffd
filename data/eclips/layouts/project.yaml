# The white margin parts each card from the next, and hides a slip of the knife. The picture takes all spare room.
- let:
    stage: "{{ values.stages[item.stage - 1] }}"
    hue: "{{ stage.color }}"
  inset: 2.4
  radius: 2.6
  stroke: night
  stroke_width: 0.5
  clip: yes
  column:
    - height: 12.5
      fill: "{{ 'night' if item.end_of_stage else hue }}"
      color: "{{ 'corona' if item.end_of_stage else 'paper' }}"
      group:
        - inset: [1.5, 1.8, 0.8, 19]
          valign: middle
          column:
            - text: "{{ 'End of Stage' if item.end_of_stage else 'Stage' }} {{ item.stage }} · {{ stage.name }}"
              id: stage
              bold: yes
              size: 7.5
              height: 3.6
              condense: yes
            - {text: "{{ item.name }}", id: name, style: title, size: 12, height: 6, condense: 70%}
        - id: flops
          width: 17.4
          fill: corona
          color: night
          padding: [1.2, 1, 0.4, 1.4]
          valign: middle
          column:
            - {text: "{{ item.flops }} :flops:", style: title, size: 18, leading: 0.95, height: 6.4,
               condense: yes, align: center}
            - {text: FLOPS, style: label, size: 7, leading: 1, align: center}

    - grow: 1
      height: 26
      clip: yes
      group:
        - {use: scene, width: 60, height: 48, cx: 50%, bottom: 0}
        - id: roll
          width: 17.4
          height: 17
          radius: [0, 0, 2.6, 0]
          fill: corona 25%
          group:
            - {rect: none, inset: 1.2, radius: 1.6, stroke: night, stroke_width: 0.25, dash: [1, 0.8]}
            - {text: "+d{{ values.project_die }}", y: 3.5, height: 6, style: title, size: 13, align: center}
            - {text: roll token, y: 9.5, height: 4, size: 7.5, align: center}

    - use: reward
      id: base
      with: {title: Base, who: all who reach it, trust: "{{ item.trust }}", text: "{{ item.base }}", terms: "",
             ground: paper}
    - use: reward
      id: bonus
      if: not item.end_of_stage
      with:
        title: Bonus
        who: the highest
        ground: corona 22%
        trust: "{{ item.bonus_trust }}"
        text: "{{ item.bonus }}"
        terms: "{{ 'Pay ' ~ item.price ~ ' :trust: to keep this card.' if item.price else 'Keep this card.' if item.keep }}"
    - text: >-
        **{{ 'Completing this ends the game.' if item.stage == values.stages | length else 'Reveal no more projects.' }}**
        This stays until it is complete. Each :trust: on it lowers its target by {{ values.stall_relief }}.
      if: item.end_of_stage
      fill: corona 55%
      padding: [1.4, 2.5]
      leading: 1.15
      align: center
    - {text: "{{ item.flavor }}", style: flavor, size: 7.5, height: 5.6, fill: night, color: steel, align: center}
