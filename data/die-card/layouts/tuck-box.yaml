- rect: accent
- if: panel in ['front', 'back']
  color: paper
  group:
    - {use: graph, with: {hue: accent 82%, across: 13, down: 18}}
    - inset: 6
      gap: 5
      valign: middle
      column:
        - {text: "{{ game.name }}", style: title, size: 32, align: center}
        - {use: logo, with: {wide: 50}, width: 50, height: 28}
        - {text: "{{ game.tagline if panel == 'back' else die_cards.count ~ ' reasons why you have not won yet' }}", size: 11, align: center}
- {if: "panel in ['side', 'top']", text: ":d12: {{ game.name }}", inset: [0.8, 3], style: title, color: sun, align: center}
