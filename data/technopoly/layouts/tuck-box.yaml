- rect: accent
- if: panel in ['front', 'back']
  color: cream
  group:
    - {use: hazard, with: {length: "{{ canvas.width }}"}, height: 3, bottom: 5}
    - inset: [10, 5, 11, 5]
      valign: spread
      column:
        - {text: "{{ game.name }}", style: title, size: 27, align: center}
        - {use: mascot, with: {wheel: brass}, side: 44, if: panel == 'front'}
        - {text: "{{ game.tagline }}", size: 11, align: center, if: panel == 'back'}
        - {piece: "{{ attributes.Manipulator }}", width: 27, height: 37.8, if: panel == 'back'}
        - {text: "{{ attributes.count }} {{ item.name }}", style: label, size: 9, color: brass, align: center}
- {text: ":cog: {{ game.name }}", style: title, size: 16, color: cream, align: center, if: "panel in ['side', 'top']"}
