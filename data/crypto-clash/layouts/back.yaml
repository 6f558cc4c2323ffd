# The back of any deck: its `sign` and `title`. The white border hides a printer's drift.
- let:
    k: "{{ min(canvas.height / 88.9, 1) }}"
    hue: "{{ {'function': 'dusk', 'volatility': 'rise', 'capital': 'fall', 'target': 'harbour'}[sign] }}"
  inset: 3.5
  radius: 2.5
  clip: yes
  group:
    - use: landscape
      blend: multiply
      with: {land: "{{ 'chart' if sign == 'volatility' else 'city' }}", seed: 6, tall: "{{ 56 * k }}"}
    - {rect: night / 35%, height: 15%}
    - {polygon: 6, side: "{{ 33 * k }}", cx: 50%, cy: 47%, fill: night, stroke: glow, stroke_width: 0.7}
    - {icon: "{{ sign }}", side: "{{ 17 * k }}", cx: 50%, cy: 47%}
    - {text: "{{ game.name }}", style: label, size: "{{ max(12 * k, 8) }}", color: paper, align: center, height: 15%}
    - {text: "{{ title }}", style: title, size: "{{ 25 * k }}", color: paper, fill: night, align: center, y: 81%}
