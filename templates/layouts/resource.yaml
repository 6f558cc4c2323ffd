# A resource card, led by its `icon`, which is in the corner too, so that a fanned hand can be counted.
- fields: [name, type, cost, art, icon, text, flavor, color, focus]
  let:
    hue: "{{ color_for(color, type, name) }}"
    is_cost_short: "{{ cost | wordcount < 7 }}"
  design_size: poker
  markup: rich
  font: Zilla Slab
  color: "#33291c"
  group:
    - rect: "#f7f0df"
    - {rect: "linear-gradient(({{ hue }} 30% #f7f0df), #f7f0df 75%)", inset: 3, radius: 2.5}
    - {rect: "texture({{ icon or 'sparkle' }}, 7mm, {{ hue }} / 12%, gap 4mm, -20deg)", inset: 3, radius: 2.5,
       mask: "linear-gradient(black 30%, transparent 60%)"}
    - {rect: none, inset: 3, radius: 2.5, stroke: "{{ hue }}", stroke_width: 0.7}
    - inset: [9, 6, 5.5]
      gap: 1.6
      column:
        - height: 17%
          grow: 5
          group:
            - {use: art-window, id: art, if: art, inset: [0, 2], radius: 3, clip: yes}
            - {use: art-window, id: art, if: not art, with: {icon_size: 66%}, mask: circle, shadow: 0 0 0 1 white}
        - {text: "{{ name }}", id: name, if: name, style: title, size: 17, min_size: 9, align: center, condense: 65%,
           padding: [1.4, 2.5], fill: "{{ hue }}", color: "on {{ hue }}", radius: 2}
        - {text: "{{ type }}", id: type, if: type, style: label, min_size: 6, align: center}
        - {use: rules-box, if: text or flavor or others or not is_cost_short, grow: 1.5, size: 9.5}
    - fill: "{{ hue }}"
      id: icon
      x: 3
      y: 3
      side: 12
      radius: [2.5, 0, 6, 0]
      group: [{icon: "{{ icon or 'sparkle' }}", inset: 2, color: "on {{ hue }}"}]
    - text: "{{ cost }}"
      id: cost
      if: cost and is_cost_short
      right: 3
      y: 3
      width: "{{ 12 if cost | length < 3 else 'auto' }}"
      height: "{{ 12 if cost | length < 3 else 6 }}"
      padding: [0, 2.2]
      radius: [0, 2.5, 0, 6]
      fill: "{{ hue }}"
      color: "on {{ hue }}"
      style: title
      size: "{{ 17 if cost | length < 3 else 10 }}"
      align: center
