# The numeral stands at the left, where it shows when the cards overlap.
- {rect: ivory}
- {use: frame, with: {hue: brass}, inset: 3}
- {text: "{{ values.numerals[item.rank - 1] }}", style: title, size: 14, color: "{{ item.color }}", x: 5.5, y: 5, height: 7}
- {icon: "{{ item.charge }}", color: "{{ item.color }}", side: 5, right: 5.5, y: 6}
- {use: arms, with: {hue: "{{ item.color }}", charge: "{{ item.charge }}"}, width: 25.6, height: 32, cx: 50%, y: 14}
- y: 47.5
  height: 10
  column:
    - {text: "{{ item.name }}", style: title, size: 10.5, color: "{{ item.color }}", align: center}
    - text: "{{ (cards.count - item.rank) ~ ' to go' if item.rank < cards.count else 'You win!' }}"
      italic: yes
      align: center
