# The table before the first turn, with every piece at the same scale `k`.
- let: {k: 0.35}
  fill: "linear-gradient((baize 45%), (baize 25%))"
  radius: 3
  group:
    - piece: "{{ mat[0] }}"
      small_text: hide
      x: 3
      y: 3
      width: "{{ 254 * k }}"
      height: "{{ 190 * k }}"
      put: {hand: "{{ copies(chips) }}", deck back: "{{ cards[0] }}"}
    - x: 3
      bottom: 4
      width: 88
      height: "{{ 14 * k }}"
      gap: 1
      row:
        - {piece: "{{ uses[0] }}", id: spares, side: "{{ 14 * k }}", small_text: hide,
           for: "n in range(uses.count - sum(power_ups, 'uses'))"}
        - {text: "Spare uses, and your {{ supplies[0].name }}", italic: yes, padding: [0, 1.5]}
    - piece: "{{ armoury[0] }}"
      small_text: bars
      right: 3
      cy: 50%
      width: "{{ 190 * k }}"
      height: "{{ 226 * k }}"
      put:
        scale: "{{ scale() }}"
        scale use: "{{ repeat(uses[0], scale().uses) }}"
        shield: "{{ shield() }}"
        shield use: "{{ repeat(uses[0], shield().uses) }}"
        skull: "{{ skull() }}"
        skull use: "{{ repeat(uses[0], skull().uses) }}"
        bandage: "{{ bandage() }}"
        bandage use: "{{ repeat(uses[0], bandage().uses) }}"
        shield off: "{{ markers.Shield }}"
        trade open: "{{ markers.Trade }}"
