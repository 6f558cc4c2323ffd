# The back of any deck: its `sign` and `title`. The white border hides a printer's drift.
- let: {k: "{{ min(canvas.height / 88.9, 1) }}"}
  inset: 4
  radius: 2.5
  fill: "{{ {'function': 'night', 'volatility': 'rise 55% black', 'capital': 'ruby 50% black', 'target': 'slate'}[sign] }}"
  padding: ["{{ 6 * k }}", 3]
  valign: spread
  color: paper
  column:
    - {text: "{{ game.name }}", style: label, size: "{{ max(12 * k, 8) }}", color: orange, align: center}
    - height: "{{ 42 * k }}"
      group:
        - {use: chain, with: {hue: orange, block: "{{ 3.4 * k }}", links: 9}, height: 4, cy: 50%}
        - {polygon: 6, side: "{{ 41 * k }}", cx: 50%, cy: 50%, fill: night, stroke: orange, stroke_width: 0.8}
        - {icon: "{{ sign }}", side: "{{ 21 * k }}", cx: 50%, cy: 50%}
    - {text: "{{ title }}", style: title, size: "{{ 26 * k }}", align: center}
