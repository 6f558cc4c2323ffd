# The round at a glance, from left to right.
- gap: 2
  row:
    - for: phase in values.phases
      grow: 1
      width: 0
      fill: corona 20%
      stroke: accent
      stroke_width: 0.3
      radius: 2
      clip: yes
      column:
        - {text: "{{ loop.index }} {{ phase.name }}", height: 8, fill: accent, color: paper, style: title, size: 11.5,
           align: center}
        - {icon: "{{ phase.icon }}", side: 14, inset: 2, color: accent}
        - {text: "{{ phase.brief }}", padding: [0, 2], size: 10, leading: 1.15, align: center}
