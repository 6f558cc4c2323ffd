# One wall of a box. `panel` is front, back, side or top; a tray has a base and four sides.
- rect: "{{ 'accent 12%' if panel == 'base' else 'accent' }}"
- if: panel in ['front', 'back', 'base']
  color: "{{ 'ink' if panel == 'base' else 'on accent' }}"
  group:
    - {rect: none, inset: 4, radius: 2, stroke: accent 45%, stroke_width: 0.35}
    - inset: 7
      gap: 3
      valign: middle
      column:
        - {text: "{{ game.name }}", style: title, size: 19, align: center}
        - {polygon: 4, star: 0.38, side: 9, fill: accent 45%}
        - {text: "{{ item.name }}", size: 12, align: center}
        - {text: "{{ item.text }}", align: center, if: panel != 'front' and item.text | default('')}
- if: panel in ['side', 'top'] and canvas.height >= 5
  text: "{{ game.name if panel == 'side' else item.name }}"
  inset: [0.8, 3]
  style: title
  size: "{{ min(canvas.height * 1.4, 14) }}"
  color: on accent
  align: center
