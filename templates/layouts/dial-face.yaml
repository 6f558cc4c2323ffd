# One value of a dial, as its window shows it.
- let: {label: "{{ face.label | string }}"}
  inset: 0.3
  gap: 0.3
  align: center
  row:
    - {icon: "{{ face.icon }}", width: "{{ '40%' if label else '65%' }}", if: face.icon}
    - {text: "{{ label }}", if: label, grow: 1, style: title, size: "{{ canvas.height * 0.8 }}mm", leading: 0.95, align: center}
