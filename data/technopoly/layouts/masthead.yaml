# The head of a sheet or board, with an `emblem` and a line of `hint`.
- column:
    - grow: 1
      fill: accent
      color: paper
      padding: [3, 6, 2, 6]
      gap: 3
      row:
        - {icon: "{{ emblem }}", side: 10, color: brass}
        - grow: 1
          valign: middle
          column:
            - {text: "{{ item.name }}", style: title, size: 19}
            - {text: "{{ hint }}", size: 8.5}
        - {text: "{{ game.name }}", style: title, color: brass}
    - {use: hazard, with: {length: "{{ canvas.width }}"}, height: 2}
