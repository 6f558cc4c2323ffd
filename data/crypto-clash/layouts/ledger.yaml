# One part of a card: `title` over the icons and words of a `bundle`.
- gap: 0.7
  column:
    - gap: 1.5
      row:
        - {text: "{{ title }}", style: label, size: 8, color: "{{ hue }}"}
        - {line: across, stroke: "{{ hue }} 45%", grow: 1}
    - use: signs
      grow: 1
      with: {tall: "{{ min(tall, 44 / (marks(bundle) | length + (1 if 'times' in bundle else 0))) }}"}
    - {text: "{{ sentence(phrases(bundle) | join(', ')) }}", size: 7.5, leading: 1.05, align: center}
