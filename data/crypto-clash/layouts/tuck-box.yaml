- {rect: night, if: "panel not in ['front', 'back']"}
- use: landscape
  if: panel in ['front', 'back']
  blend: multiply
  with: {land: city, hue: dusk, seed: 6, tall: 56}
- if: panel in ['front', 'back']
  inset: 5
  valign: spread
  color: paper
  column:
    - {text: "{{ game.name }}", style: title, size: 24, align: center}
    - {use: logo, side: 40, if: panel == 'front'}
    - if: panel == 'back'
      gap: 2
      column:
        - for: type in values.types
          text: ":{{ type.emblem }}: {{ count(functions, type=type.name) }} {{ type.name }}"
          style: label
          size: 12
          fill: "{{ type.color }}"
          radius: 1.5
          padding: [2, 3]
    - {text: "{{ functions.count }} {{ item.name }}", style: label, size: 12, color: glow, align: center}
- text: "{{ game.name if panel == 'side' else item.name }}"
  if: panel in ['side', 'top']
  style: title
  size: 14
  color: glow
  align: center
