- fill: accent
  clip: yes
  group:
    - {icon: cog, color: accent 88%, side: 60, x: 76, y: 52, rotate: 10}
    - {icon: cog, color: rust, side: 34, x: 150, y: 64, rotate: 14}
    - {use: mascot, with: {wheel: brass}, side: 66, x: 109, y: 6}
    - x: 10
      y: 8
      width: 98
      gap: 1.8
      color: cream
      column:
        - {text: "{{ game.name }}", style: title, size: 47}
        - {text: "{{ game.tagline }}", size: 10.5}
        - {text: "{{ game.players }} players · about {{ round(mean_length()) }} rounds", style: label, size: 8.5, color: brass}
    - for: card in [attributes.Invulnerable, attributes.Manipulator, attributes.Hazardous]
      piece: "{{ card }}"
      width: 36
      cx: "{{ 31 * loop.index - 2 }}"
      cy: "{{ 70 if loop.index == 2 else 73 }}"
      rotate: "{{ 8 * loop.index - 16 }}"
    - {use: hazard, with: {length: 180}, height: 4, bottom: 0}
