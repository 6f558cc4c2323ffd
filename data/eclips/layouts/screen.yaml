- let: {hue: "{{ item.company.color }}"}
  group:
    - {rect: "{{ hue }}", bottom: 0, height: 9}
    - {rect: night, bottom: 9, height: 1.5}
    - inset: [0, 0, 10.5, 0]
      row:
        - {use: screen-wing, width: 50}
        - {line: down, stroke: muted, dash: [2, 1.5]}
        - grow: 1
          valign: middle
          gap: 2.5
          column:
            - side: 34
              radius: 50%
              fill: "{{ hue }}"
              stroke: corona
              stroke_width: 1.6
              padding: 6.5
              group: [{icon: "{{ item.company.emblem }}", color: paper}]
            - {text: "{{ item.name }}", style: title, size: 34, color: "{{ hue }}", align: center}
            - {text: "{{ item.company.motto }}", style: flavor, size: 12, align: center}
        - {line: down, stroke: muted, dash: [2, 1.5]}
        - {use: screen-wing, width: 50}
