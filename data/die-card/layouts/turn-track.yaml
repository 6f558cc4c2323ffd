# The stepping stones on which a `goal` counts its turns.
- gap: 1.5
  column:
    - {text: ":{{ goal.icon }}: The {{ goal.name }}’s turns", style: title, size: 17, height: 8, width: auto,
       fill: cream, radius: 4, padding: [0, 4]}
    - height: 17
      gap: 1
      link: ink
      track:
        - for: turn in range(1, goal.turns + 1)
          text: "{{ turn }}"
          fill: "{{ goal.color if loop.last else 'cream' }}"
          color: "{{ 'paper' if loop.last else goal.color }}"
          stroke: ink
          stroke_width: 0.5
          radius: 5
          style: title
          size: 18
          align: center
          slot: yes
