# The game's name over a Robot at sunrise, for the backs and the box. `words` go at its foot.
- {use: scenery, with: {sky: dawn, place: works, span: 57, tall: 36, floor: 17, sun: 50%}}
- {icon: cog, color: cream, opacity: 0.38, side: 50, cx: 50%, bottom: 15}
- use: cast
  with:
    floor: 12
    figures:
      - {icon: prop_crate, x: 9, side: 12}
      - {icon: prop_barrel, x: 48, side: 12}
      - {icon: bot-cheer, x: 28, side: 44}
  width: 56
  cx: 50%
- {text: "{{ game.name }}", style: title, size: 25, align: center, color: cream, fill: accent, height: 16}
- {use: hazard, with: {length: 70}, y: 16, height: 1.6}
- {text: "{{ words }}", style: label, size: 9, tracking: 0.15, align: center, color: cream, fill: accent,
   bottom: 0, height: 8}
