# The numeral hangs at the left, where it shows when the cards overlap.
- {rect: ivory}
- width: 36
  height: 58
  cx: 50%
  cy: 50%
  group:
    - {use: "scene-{{ item.charge }}", id: scene, height: 47, radius: [1.5, 1.5, 0, 0], clip: yes}
    - {rect: "{{ item.color }}", y: 47, radius: [0, 0, 1.5, 1.5]}
    - {rect: gilt, y: 46.6, height: 0.7}
    - {rect: none, radius: 1.5, stroke: brass, stroke_width: 0.45}
    - {path: "M0 0H11V11.5L5.5 9.3 0 11.5z", x: 1.5, fill: ivory, stroke: brass, stroke_width: 0.3}
    - {text: "{{ values.numerals[item.rank - 1] }}", id: rank, style: title, size: 13, color: "{{ item.color }}",
       x: 1.5, y: 1.8, width: 11, height: 6.5, align: center}
    - y: 48.3
      height: 9.2
      color: ivory
      leading: 1.15
      column:
        - {text: "{{ item.name }}", id: name, style: title, size: 11, leading: 1.15, color: ivory, align: center}
        - text: "{{ (cards.count - item.rank) ~ ' to go' if item.rank < cards.count else 'You win!' }}"
          id: goal
          italic: yes
          align: center
