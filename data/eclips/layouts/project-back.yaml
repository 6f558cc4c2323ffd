# Mostly white, to spare ink and to hide a printer's drift.
- let: {stage: "{{ values.stages[item.stage - 1] }}"}
  group:
    - {rect: none, inset: 5, radius: 3, stroke: "{{ stage.color }}", stroke_width: 0.6}
    - {text: "{{ game.name }}", style: title, size: 15, color: night, y: 9, height: 8, align: center}
    - {use: eclipse, with: {ground: paper}, side: 46, cx: 50%, cy: 42}
    - y: 67
      height: 13
      color: "{{ stage.color }}"
      column:
        - {text: "Stage {{ item.stage }}", style: title, size: 16, align: center}
        - {text: "{{ stage.name }}", style: label, align: center}
