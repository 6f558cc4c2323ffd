- use: face
  with: {hue: "{{ item.color }}", label: ":flag: Goal · keep it face up", sign: "", picture: "{{ item.icon }}"}
- inset: [44, 4.5, 4, 4.5]
  gap: 1
  column:
    - {text: "{{ item.win }}", style: title, size: 12, color: "{{ item.color }}", align: center, height: 13}
    - {text: "{{ item.text }}", grow: 1, leading: 1.15, align: center}
    - {text: "To win, hold **{{ values.winning_hand }} Die Cards** at most.", fill: sun 35%, radius: 2, padding: 0.8, size: 8, align: center}
