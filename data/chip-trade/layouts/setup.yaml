# The table before the first turn. Places are the boards' own, in mm, times the scale `k`.
- let: {k: 0.35}
  fill: baize 30%
  radius: 3
  group:
    - x: 3
      y: 3
      width: "{{ 254 * k }}"
      height: "{{ 190 * k }}"
      group:
        - piece: "{{ mat[0] }}"
        - for: n in range(chips.count)
          piece: "{{ chips[0] }}"
          side: "{{ 25 * k }}"
          cx: "{{ (81.5 + spot(n).x) * k }}"
          cy: "{{ (55 + spot(n).y) * k }}"
        - {piece: "{{ cards[0] }}", show: back, width: "{{ 41 * k }}", cx: "{{ 28.5 * k }}", cy: "{{ 150.5 * k }}"}
    - x: 3
      bottom: 4
      width: 88
      height: "{{ 14 * k }}"
      gap: 1
      row:
        - {piece: "{{ uses[0] }}", side: "{{ 14 * k }}", for: "n in range(uses.count - sum(power_ups, 'uses'))"}
        - {text: "Spare uses, and your {{ supplies[0].name }}", italic: yes, padding: [0, 1.5]}
    - right: 3
      cy: 50%
      width: "{{ 190 * k }}"
      height: "{{ 226 * k }}"
      group:
        - piece: "{{ armoury[0] }}"
        - for: power in power_ups
          y: "{{ (15.5 + 40.8 * loop.index0) * k }}"
          height: "{{ 39 * k }}"
          group:
            - {piece: "{{ power }}", side: "{{ 38 * k }}", cx: "{{ 24.5 * k }}", cy: 50%}
            - for: n in range(power.uses)
              piece: "{{ uses[0] }}"
              side: "{{ 14 * k }}"
              cx: "{{ (158 + 16.5 * (n % 2)) * k }}"
              cy: "{{ (11.25 + 16.5 * (n // 2)) * k }}"
        - {piece: "{{ markers.Shield }}", side: "{{ 14 * k }}", cx: "{{ 15.5 * k }}", cy: "{{ 193.2 * k }}"}
        - {piece: "{{ markers.Trade }}", side: "{{ 14 * k }}", cx: "{{ 158 * k }}", cy: "{{ 213.2 * k }}"}
