- rect: accent
- if: panel in ['front', 'back']
  inset: 2.5
  radius: 3
  clip: yes
  group:
    - use: backdrop
      with: {light: "{{ tables.lights.dusk }}", land: "{{ tables.lands.peaks }}"}
      cx: 50%
      width: 122
      height: 88
    - {text: "{{ game.name }}", y: 5, height: 16, style: poster, size: 34, align: center}
    - {use: logo, with: {wide: 57}, cx: 50%, y: 27, width: 57, height: 32}
    - text: "{{ game.tagline if panel == 'back' else die_cards.count ~ ' reasons why you have not won yet' }}"
      bottom: 0
      height: 16
      padding: [1, 4]
      fill: ink
      color: paper
      style: title
      size: 10.5
      align: center
- if: "panel in ['side', 'top']"
  text: ":d12: {{ game.name }}"
  inset: [0.8, 3]
  style: title
  color: sun
  align: center
