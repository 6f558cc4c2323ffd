# One side of a chip. Its edge spots run past the cut, so that a printer's drift does not show.
- rect: "{{ ground }}"
- for: n in range(chips.count)
  let: {angle: "{{ 360 * n / chips.count }}"}
  rect: "{{ trim }}"
  width: 4.6
  height: 4.4
  radius: 0.4
  cx: "{{ canvas.width * (0.5 + 0.475 * sin(angle)) }}"
  cy: "{{ canvas.height * (0.5 - 0.475 * cos(angle)) }}"
  rotate: "{{ angle }}"
- {ellipse: none, inset: 3.6, stroke: "{{ trim }}", stroke_width: 0.35}
- {icon: "{{ emblem }}", color: "{{ hue }}", side: 9.6, cx: 50%, cy: 41%}
- {text: "{{ word }}", style: label, size: 7, tracking: 0, color: "on {{ ground }}", cx: 50%, cy: 70%}
