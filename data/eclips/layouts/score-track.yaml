# A track that climbs: `steps` under `title`, in the colour `hue`.
- gap: 1.5
  column:
    - {text: "{{ title }}", style: label, color: "{{ hue }}", height: 5, align: center, tracking: 0}
    - grow: 1
      start: bottom-left
      gap: 1.2
      link: "{{ hue }}"
      track:
        - for: step in steps
          text: "{{ step }}"
          fill: "{{ hue }} {{ 8 + 2 * loop.index }}%"
          stroke: "{{ hue }}"
          stroke_width: "{{ 0.7 if loop.first else 0.25 }}"
          radius: 2
          padding: 0.6
          style: title
          size: "{{ text_size }}"
          align: center
          slot: "{{ title | lower if loop.first else 'yes' }}"
