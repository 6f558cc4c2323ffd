- rect: "{{ item.name }}"
- rect: none
  inset: 1.2
  radius: "{{ '50%' if component.shape == 'round' else 1 }}"
  stroke: "on {{ item.name }}"
  stroke_width: 0.3
- {icon: "glyph-{{ item.name }}", color: "on {{ item.name }}", inset: 3.3}
