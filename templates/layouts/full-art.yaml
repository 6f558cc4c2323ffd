# The art fills the card, and the words lie over it. `focus` says which part of the art to keep, like 50% 20%.
- fields: [name, type, cost, art, icon, text, flavor, color, focus]
  let:
    hue: "{{ color_for(color, type) }}"
    is_cost_short: "{{ cost | wordcount < 7 }}"
  design_size: poker
  markup: rich
  color: white
  group:
    - rect: "radial-gradient(at 50% 33%, ({{ hue }} 65%), {{ hue }} 35%, ({{ hue }} 25% black))"
    - {polygon: 20, star: 0.25, side: 190, cx: 50%, cy: 33%, fill: white, opacity: 8%}
    - {image: "{{ art }}", id: art, if: art, focus: "{{ focus or '50% 35%' }}"}
    - column:
        - height: "{{ 16 if others or text | length > 150 else 26 }}%"
          grow: 1
          group:
            - {icon: "{{ icon or 'sparkle' }}", id: art, if: not art, y: 9, inset: [0, "{{ 11 if icon else 17 }}"],
               color: "on {{ hue }}", shadow: 0.7 0.9 black / 35%}
        - fill: "linear-gradient(transparent, black / 72% 24%, black / 88%)"
          padding: [9, 6, 6]
          gap: 1.2
          column:
            - {text: "{{ name }}", id: name, if: name, style: title, font: Barlow Condensed, size: 21, min_size: 10,
               caps: yes,
               condense: 75%}
            - {text: "{{ type }}", id: type, if: type, style: label, min_size: 6, tracking: 0.12,
               color: "{{ hue }} 35%"}
            - {rect: "linear-gradient(to right, ({{ hue }} 55%), transparent)", height: 0.4}
            - {use: rules-box, with: {align: start}, if: text or flavor or others or not is_cost_short}
    - {rect: none, inset: 2.8, radius: 2, stroke: white / 55%}
    - text: "{{ cost }}"
      id: cost
      if: cost and is_cost_short
      x: 4.8
      y: 4.8
      width: "{{ 10 if cost | length < 3 else 'auto' }}"
      height: "{{ 10 if cost | length < 3 else 6 }}"
      padding: [0, 1.8]
      radius: 50%
      fill: black / 75%
      stroke: white
      style: title
      font: Barlow Condensed
      size: "{{ 18 if cost | length < 3 else 11 }}"
      align: center
