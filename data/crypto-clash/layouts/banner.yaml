# The head of a card: its `kind` over its name.
- rect: night
- {text: "{{ kind }}", id: type, style: label, size: 8, color: "{{ hue }} 40%", x: 4, right: 4, y: 3.2, height: 3.6}
- {text: "{{ item.name }}", id: name, style: title, size: 16, color: paper, x: 4, right: 4, y: 6.8, height: 6.2}
- {rect: "linear-gradient(to right, orange, glow, {{ hue }})", bottom: 0, height: 0.6}
