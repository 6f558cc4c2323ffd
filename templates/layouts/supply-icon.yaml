# Stands for a supply in a list of components.
- {icon: "{{ icon }}", color: "{{ hue }}", outline: 0.15mm muted}
