# A numbered list of `steps`, under `title`.
- gap: 1.3
  column:
    - {text: "{{ title }}", style: title, size: 14, color: accent}
    - for: step in steps
      gap: 2
      row:
        - {text: "{{ loop.index }}", side: 5.5, radius: 50%, fill: orange, style: figure, size: 11}
        - {text: "**{{ step.name }}.** {{ step.text }}", grow: 1, leading: 1.12}
