# A track that climbs: `steps` under `title`, in the colour `hue`. A marker sits below each step's name.
- gap: 1
  column:
    - {text: "{{ title }}", style: title, size: 11, color: corona, height: 6, align: center}
    - grow: 1
      start: bottom-left
      gap: 1.4
      link: corona
      track:
        - for: step in steps
          fill: "{{ hue }} {{ 4 + 2 * loop.index }}%"
          stroke: corona
          stroke_width: 0.3
          radius: 2
          clip: yes
          column:
            - {text: "{{ step }}", height: 5.6, fill: "{{ hue }}", color: paper, style: title, size: "{{ text_size }}",
               leading: 1, align: center}
            - grow: 1
              slot: "{{ title | lower if loop.first else 'yes' }}"
              group:
                - {text: Start, style: label, size: 9, color: "{{ hue }}", align: center, if: loop.first}
                - {icon: clip, side: "{{ 5 + 0.9 * loop.index }}", cx: 50%, cy: 50%, color: "{{ hue }} 60%",
                   if: not loop.first}
