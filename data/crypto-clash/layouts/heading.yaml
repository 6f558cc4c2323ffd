- row:
    - {text: "{{ title }}", style: title, size: 16, color: glow}
    - {text: "{{ note }}", size: 9.5, color: paper}
  height: 7.5
  gap: 3
  fill: night
  radius: 2
  padding: [0, 3]
