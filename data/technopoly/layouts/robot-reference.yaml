- {use: scenery, with: {sky: day, place: city, span: 26, tall: 26, floor: 16, sun: 50%}, width: 25}
- {use: cast, with: {floor: 11, figures: [{icon: bot-stand, x: 13, side: 31}]}, width: 25}
- {text: "{{ item.name }}", style: title, size: 16, color: paper, fill: accent, align: center, width: 25, height: 13,
   padding: [3, 0, 0, 2]}
- column:
    - {text: One task a turn, style: label, color: rust}
    - row:
        - {icon: "{{ task.icon }}", side: 5.5, color: accent}
        - {text: "**{{ task.name }}.** {{ task.text }}", grow: 1}
      for: task in values.tasks
      gap: 2
    - {text: A Robot that attacks a Robot and fails is destroyed., fill: cream, padding: 1, radius: 1, size: 8,
       align: center}
  inset: [3.5, 4, 3.5, 28]
  valign: spread
  size: 8.8
  leading: 1.05
