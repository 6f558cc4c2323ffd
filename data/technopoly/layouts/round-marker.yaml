- fill: brass
  valign: middle
  gap: 0.5
  column:
    - {icon: cog, side: 8.5}
    - {text: "{{ item.name }}", style: label, align: center}
