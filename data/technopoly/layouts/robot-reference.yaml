- column:
    - fill: accent
      color: paper
      padding: [4, 4, 2, 4]
      column:
        - {text: ":robot: {{ item.name }}", style: title, size: 14}
        - {text: "{{ [attributes.Automatic, attributes.Manipulator, attributes.Worthless] | each('name') | join(', ') }}", size: 8.5, italic: yes}
    - grow: 1
      padding: [2, 4, 3, 4]
      valign: spread
      size: 8.5
      leading: 1.1
      column:
        - {text: One task a turn, style: label, color: rust}
        - for: task in values.tasks
          gap: 2
          row:
            - {icon: "{{ task.icon }}", side: 6, color: accent}
            - {text: "**{{ task.name }}.** {{ task.text }}", grow: 1}
        - {text: A Robot that attacks a Robot and fails is destroyed., fill: cream, padding: 1.2, radius: 1, size: 8, align: center}
    - {rect: accent, height: 1.6}
