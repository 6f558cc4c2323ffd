# A harbour city at sunset. It is blended, so that low ink leaves it out.
- blend: multiply
  inset: 21
  clip: yes
  group:
    - {rect: "linear-gradient((dusk 80% black), (dusk 60% fall) 25%, orange 68%, glow)", height: 106}
    - for: n in range(60)
      ellipse: paper
      side: "{{ 0.6 + n % 3 * 0.3 }}"
      x: "{{ n * 97 % 499 }}"
      y: "{{ 2 + n * n * 13 % 37 }}"
    - {ellipse: glow / 25%, side: "{{ side }}", cx: 451, cy: 66, for: "side in [110, 88]"}
    - {use: logo, side: 66, cx: 451, cy: 66}
    - {icon: gi_zeppelin, side: 26, x: 7, y: 16, color: glow}
    - {use: skyline, y: 34, height: 72, width: 415, with: {towers: 30, shade: dusk 45% orange, lit: no, seed: 2}}
    - {use: skyline, y: 52, height: 54, width: 415, with: {towers: 24, shade: dusk, lit: yes, seed: 5, tall: 90}}
    - {use: skyline, y: 82, height: 24, x: 415, with: {towers: 8, shade: dusk 70% black, lit: yes, seed: 1, tall: 60}}

    # The town, with its avenues along the seams.
    - {rect: "linear-gradient((sand 70% orange), sand 25%, sand 70%, (lawn 70%))", y: 106}
    - {rect: lawn, x: 2, width: 156, y: 207, height: 158, radius: 5}
    - for: road in ['0,158.7 508,158.7', '161,106 161,372', '341,106 341,372', '0,205 508,205']
      group:
        - {line: "{{ road }}", stroke: slate 70%, stroke_width: 4}
        - {line: "{{ road }}", stroke: glow, stroke_width: 0.35, dash: [3, 2.5]}
    - for: left in [2, 451]
      x: "{{ left }}"
      y: 162
      width: 49
      height: 39
      fill: lawn
      radius: 5
      group:
        - {ellipse: harbour 45%, x: 10, y: 22, width: 30, height: 14, stroke: cream, stroke_width: 1}
        - {icon: gi_sailboat, side: 9, x: 21, y: 22, color: paper}
        - {icon: "{{ 'gi_family_house' if loop.first else 'gi_windmill' }}", side: 18, x: 16, y: 2, color: dusk}
        - for: tree in [[0, 2], [6, 9], [0, 20], [33, 1], [37, 12], [39, 25]]
          icon: gi_pine_tree
          side: 11
          x: "{{ tree[0] }}"
          y: "{{ tree[1] }}"
          color: rise
    - {icon: gi_pine_tree, side: 12, cx: 80, y: "{{ 218 + 14.5 * n }}", color: rise, for: n in range(10)}
    - for: n in range(12)
      icon: "{{ ['gi_modern_city', 'gi_family_house', 'gi_pine_tree'][n // 2 % 3] }}"
      side: 15
      x: "{{ 164 + n % 2 * 159 }}"
      y: "{{ 218 + n // 2 * 16 }}"
      color: "{{ 'rise' if n // 2 % 3 == 2 else 'dusk 75%' }}"

    # The harbour.
    - {path: M0 368q40-5 80 0t81 3H341q30-22 70-20t97 4V408H0z, fill: "linear-gradient((harbour 55%), harbour)"}
    - {path: M0 368q40-5 80 0t81 3H341q30-22 70-20t97 4, stroke: cream, stroke_width: 2}
    - for: n in range(46)
      path: M0 1q1.5-2 3 0t3 0t3 0
      stroke: paper / 60%
      stroke_width: 0.4
      x: "{{ n * 67 % 495 }}"
      y: "{{ 376 + n * 11 % 29 }}"
    - for: thing in values.harbour
      icon: "{{ thing.icon }}"
      side: "{{ thing.side }}"
      x: "{{ thing.x }}"
      y: "{{ thing.y }}"
      color: cream
      outline: 0.5mm night
