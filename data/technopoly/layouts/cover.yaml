- clip: yes
  group:
    - {use: scenery, with: {sky: dawn, place: works, span: 180, tall: 45, floor: 20, sun: 72%}}
    - use: cast
      with:
        floor: 10
        figures:
          - {icon: prop_manipulator, x: 21, side: 38}
          - {icon: prop_crate, x: 44, side: 15}
          - {icon: bot-point, x: 61, side: 30, flip: horizontal}
          - {icon: prop_pipe, x: 104, side: 30}
          - {icon: prop_engine, x: 91, side: 33}
          - {icon: prop_puff, x: 103, side: 12, up: 33}
          - {icon: prop_barrel, x: 161, side: 15}
          - {icon: prop_barrel, x: 172, side: 15}
          - {icon: bot-shock, x: 167, side: 20, up: 15}
          - {icon: bot-carry, x: 133, side: 56}
          - {icon: prop_researcher, x: 133, side: 31, up: 56}
    - column:
        - {text: "{{ game.name }}", style: title, size: 50, leading: 1}
        - {text: "{{ game.tagline }}", size: 10.5}
        - {text: "{{ game.players }} players · about {{ round(mean_length()) }} rounds", style: label, color: brass}
      y: 6
      width: 112
      height: 36
      padding: [2, 4, 3, 8]
      radius: [0, 4, 4, 0]
      valign: spread
      fill: accent
      color: cream
    - {use: hazard, with: {length: 180}, height: 3, bottom: 0}
