# A fantasy trading card. Its colour is its `color`, or follows from its `type`.
- fields: [name, type, cost, art, icon, text, flavor, color, focus]
  let:
    hue: "{{ color_for(color, type) }}"
    gold: "#d8b55c"
    parchment: "linear-gradient(#fbf4e0, #ecdcb4)"
    is_cost_short: "{{ cost | wordcount < 7 }}"
  design_size: poker
  markup: rich
  font: Source Serif 4
  color: "#2a2014"
  group:
    - rect: "#17120e"
    - {rect: "linear-gradient(160deg, {{ hue }}, ({{ hue }} 50% black))", inset: 2.4, radius: 2.4}
    - {rect: "texture(diamond, 2.4mm, white / 10%, gap 0mm)", inset: 2.4, radius: 2.4}
    - inset: 4.2
      column:
        - fill: "{{ parchment }}"
          stroke: "{{ gold }}"
          stroke_width: 0.45
          radius: 2
          padding: [0.9, 1, 0.9, 2.2]
          gap: 1
          row:
            - {text: "{{ name }}", id: name, style: title, font: Cinzel, size: 11, min_size: 8, condense: 65%, grow: 1,
               inset: [1.2, 0]}
            - text: "{{ cost }}"
              id: cost
              if: cost and is_cost_short
              width: "{{ 7 if cost | length < 3 else 'auto' }}"
              height: 7
              padding: [0, 1]
              radius: 50%
              fill: "radial-gradient(at 35% 25%, #fff3c4, {{ gold }} 60%, #a97f2a)"
              style: title
              size: "{{ 12 if cost | length < 3 else 9 }}"
              min_size: 9
              align: center
        - {use: art-window, id: art, height: 14%, grow: "{{ 6 if art or icon else 3 }}", inset: [0, 1],
           stroke: "{{ gold }}"}
        - {text: "{{ type }}", id: type, if: type, style: label, font: Cinzel, size: 7, min_size: 6, align: center,
           condense: 75%, color: "#f6e7b8", fill: "#221a12", stroke: "{{ gold }}", radius: 50%, padding: [0.9, 3]}
        - {use: rules-box, if: text or flavor or others or not is_cost_short, grow: 4, inset: [0, 1], padding: 2.2,
           fill: "{{ parchment }}", stroke: "{{ gold }}", radius: [0, 0, 1.5, 1.5]}
