# A place on the board for a deck.
- fill: "{{ hue }}"
  stroke: ink
  stroke_width: 0.6
  radius: 4
  group:
    - {rect: "radial-gradient(paper, ({{ hue }} 25%))", inset: 2.5, radius: 2.5}
    - inset: 5
      gap: 4
      valign: middle
      column:
        - {icon: "{{ emblem }}", side: 34, color: "{{ tint }}", outline: 0.7mm ink}
        - {text: "{{ title }}", style: title, size: 24, color: "{{ hue }}", align: center}
        - {text: "{{ text }}", size: 12.5, align: center}
