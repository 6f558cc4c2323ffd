- rect: "{{ item.color }}"
- {icon: "{{ item.icon }}", color: "on {{ item.color }}", side: 7, cx: 50%, y: 1.8}
- {text: "{{ item.name }}", style: label, size: 7, tracking: 0, color: "on {{ item.color }}",
   y: 9, height: 3.6, align: center}
