- {use: face, with: {hue: "{{ item.color }}", label: ":{{ item.icon }}: Goal · keep it face up"}}
- text: "{{ item.win }}"
  id: win
  x: 4.5
  right: 4.5
  y: 54
  height: 10.5
  fill: sun
  stroke: ink
  stroke_width: 0.35
  radius: 2.5
  padding: [0.5, 2]
  style: title
  size: 10.5
  leading: 1.05
  align: center
- inset: [65, 4.6, 4, 4.6]
  column:
    - {text: "{{ item.text }}", id: text, grow: 1, size: 9, leading: 1.08, align: center}
    - {text: "To win, hold **{{ values.winning_hand }} Die Cards** at most.", size: 8, color: accent, align: center}
