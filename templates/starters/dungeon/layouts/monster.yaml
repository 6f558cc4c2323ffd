# A monster over its guard: the roll that beats it.
- {rect: "{{ item.color }}"}
- {icon: "{{ item.icon }}", side: 11, cx: 50%, y: 3.8, color: stone}
- {text: "{{ item.guard }}", y: 15.2, height: 5, size: 12, bold: yes, leading: 1, color: white, align: center}
