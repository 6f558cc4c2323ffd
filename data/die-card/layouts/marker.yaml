- fill: "{{ item.color }}"
  color: paper
  padding: 2.2
  gap: 0.5
  column:
    - {icon: "{{ item.icon }}", grow: 1}
    - {text: "{{ item.name }}", style: label, align: center}
