- fill: brass
  valign: middle
  gap: 0.5
  column:
    - {icon: cog, side: 7.5}
    - {text: "{{ item.name }}", style: label, align: center}
