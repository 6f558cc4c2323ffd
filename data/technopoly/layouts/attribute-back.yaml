# A white margin hides a printer's drift.
- inset: 4
  radius: 3
  fill: accent
  clip: yes
  color: cream
  group:
    - {icon: cog, color: accent 85%, side: 26, x: -9, y: -9}
    - {icon: cog, color: accent 85%, side: 26, right: -9, bottom: -9}
    - inset: 3
      gap: 4
      valign: middle
      column:
        - {text: "{{ game.name }}", style: title, size: 23, align: center}
        - {use: mascot, with: {wheel: brass}, side: 42}
        - {text: Attribute, style: label, size: 10, tracking: 0.25, align: center}
