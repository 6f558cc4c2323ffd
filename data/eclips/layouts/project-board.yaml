- gap: 3
  column:
    - use: masthead
      height: 20
      with: {emblem: clip, title: "{{ game.name }}", motto: "{{ game.tagline }}", hue: corona}
    - grow: 1
      inset: [0, 3.5]
      gap: 2
      row:
        - {use: score-track, grow: 1, with: {title: Rate, steps: "{{ values.rates }}", hue: "#9a5410", text_size: 13}}
        - width: 133
          columns: 2
          gap: 2
          grid:
            - for: letter in values.project_spaces
              gap: 1.5
              column:
                - {text: ":flag: Project {{ letter }}", style: title, size: 12, color: accent, height: 10, align: center}
                - height: 91
                  fill: accent 7%
                  stroke: accent
                  stroke_width: 0.4
                  radius: 3.5
                  slot: project
                  group:
                    - {ellipse: none, side: 36, cx: 50%, cy: 42%, stroke: corona, stroke_width: 1.6}
                    - {text: "{{ letter }}", style: title, size: 60, color: accent 60%, cy: 42%, height: 30, align: center}
                    - text: "**Target** = the card's :flops: + its roll token"
                      y: 66
                      height: 12
                      inset: [0, 6]
                      color: muted
                      align: center
        - {use: score-track, grow: 1, with: {title: Magnitude, steps: "{{ values.magnitudes }}", hue: accent, text_size: 10}}
    - inset: [0, 3.5, 3.5, 3.5]
      padding: 2.2
      radius: 2
      fill: steel
      size: 9.5
      align: center
      text: >-
        Each :double: moves your rate up one step, whatever its number. Past {{ values.rates | last }}, go back to
        {{ values.rates | first }} and move your magnitude up a step.
