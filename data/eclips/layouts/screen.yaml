- let: {hue: "{{ item.company.color }}"}
  group:
    - {rect: "{{ hue }}", bottom: 0, height: 12}
    - {rect: night, bottom: 12, height: 1.5}
    - inset: [0, 0, 13.5, 0]
      row:
        - {use: screen-wing, width: 50}
        - {line: down, stroke: muted, dash: [2, 1.5]}
        - grow: 1
          valign: middle
          gap: 4
          column:
            - side: 60
              radius: 50%
              fill: "{{ hue }}"
              stroke: corona
              stroke_width: 2.4
              padding: 12
              group: [{icon: "{{ item.company.emblem }}", color: paper}]
            - {text: "{{ item.name }}", style: title, size: 46, color: "{{ hue }}", align: center}
            - {text: "{{ item.company.motto }}", style: flavor, size: 15, align: center}
        - {line: down, stroke: muted, dash: [2, 1.5]}
        - {use: screen-wing, width: 50}
