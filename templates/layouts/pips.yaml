# Part of the playing card: `art`, or a court figure, or `sign` as many times as `index` says.
- let:
    # For each number, how far down the pips stand, in percent: in the outer columns, and in the middle one.
    outer: {4: [10, 90], 5: [10, 90], 6: [10, 50, 90], 7: [10, 50, 90], 8: [10, 50, 90],
            9: [10, 37, 63, 90], 10: [10, 37, 63, 90]}
    middle: {2: [10, 90], 3: [10, 50, 90], 5: [50], 7: [30], 8: [30, 70], 9: [50], 10: [23, 77]}
    has_pips: "{{ (index in outer or index in middle) and not art and not text }}"
    is_court: "{{ index in courts and not art }}"
  group:
    - {image: "{{ art }}", if: art, fit: auto, radius: 1.5}
    - {icon: "{{ icon or sign }}", if: not (art or has_pips or is_court), width: 62%, height: 80%, cx: 50%, cy: 50%}
    - if: has_pips
      for: across in [17, 50, 83]
      group:
        - {icon: "{{ sign }}", for: "down in (middle if across == 50 else outer)[index] | default([])",
           cx: "{{ across }}%", cy: "{{ down }}%", width: 30%, height: 18%, rotate: "{{ 180 if down > 50 else 0 }}"}
    - if: is_court
      fill: "linear-gradient(135deg, #fdf3d3, #f0d58a, #fdf3d3)"
      stroke: current
      stroke_width: 0.4
      radius: 1.5
      group:
        - {rect: "texture({{ sign }}, 2.4mm, current / 14%, gap 1.4mm, 45deg)", inset: 1.2, stroke: current}
        - for: turn in [0, 180]
          rotate: "{{ turn }}"
          group:
            - {icon: "{{ courts[index] }}", y: 5%, bottom: 49%, inset: [0, 3], outline: "0.8 #fdf3d3"}
            - {icon: "{{ sign }}", x: 2.5, y: 2.5, side: 6.5}
