# A track that climbs: `steps` under `title`, in the colour `hue`. A marker sits below each step's name.
- gap: 1
  column:
    - {text: "{{ title }}", style: title, size: 11, color: "{{ hue }}", height: 6, align: center}
    - grow: 1
      start: bottom-left
      gap: 1
      link: "{{ hue }}"
      track:
        - for: step in steps
          fill: "{{ hue }} {{ 5 + 2 * loop.index }}%"
          stroke: "{{ hue }}"
          stroke_width: 0.3
          radius: 2
          clip: yes
          column:
            - {text: "{{ step }}", height: 5.2, fill: "{{ hue }}", color: paper, style: title, size: "{{ text_size }}", leading: 1, align: center}
            - grow: 1
              slot: "{{ title | lower if loop.first else 'yes' }}"
              group:
                - {text: Start, style: label, size: 9, color: "{{ hue }}", align: center, if: loop.first}
                - {icon: clip, side: "{{ 5 + 0.7 * loop.index }}", cx: 50%, cy: 50%, color: "{{ hue }} 45%", if: not loop.first}
