# A science fiction card, lit in its `color`, or in one that follows from its `type`.
- fields: [name, type, cost, art, icon, text, flavor, color, focus]
  let:
    hue: "{{ color_for(color, type, '#0f7f94') }}"
    neon: "{{ hue }} 45%"
    is_cost_short: "{{ cost | wordcount < 7 }}"
  design_size: poker
  markup: rich
  color: "#e6f1f7"
  group:
    - rect: "linear-gradient(#111b29, #070b12 60%, ({{ hue }} 35% #070b12))"
    - {polygon: "5,0 100%,0 100%,92% 89%,100% 0,100% 0,5", inset: 2.8, stroke: "{{ neon }}", stroke_width: 0.35}
    - inset: [5, 5, 6.5]
      gap: 1.5
      column:
        - gap: 1.5
          inset: [0, 0, 0, 1.5]
          row:
            - grow: 1
              gap: 0.4
              valign: middle
              font: Oxanium
              condense: 65%
              column:
                - {text: "{{ name }}", id: name, style: title, size: 12, min_size: 8, caps: yes}
                - {text: "{{ type }}", id: type, if: type, style: label, size: 6.5, min_size: 6, tracking: 0.14,
                   color: "{{ neon }}"}
            - if: cost and is_cost_short
              id: cost
              width: "{{ 9 if cost | length < 3 else 'auto' }}"
              height: 9
              group:
                - {polygon: "25%,0 100%,0 100%,75% 75%,100% 0,100% 0,25%", fill: "{{ neon }}"}
                - {text: "{{ cost }}", style: title, font: Oxanium, size: "{{ 14 if cost | length < 3 else 9 }}",
                   color: "#070b12", align: center, inset: 1.2}
        - height: 14%
          grow: "{{ 6 if art or icon else 3 }}"
          group:
            - {use: art-window, id: art, with: {pattern: "texture(stripe, 1mm, black / 16%, gap 0mm, 90deg)"},
               radius: [0, 0, 4, 0], clip: yes}
            - {rect: none, radius: [0, 0, 4, 0], stroke: "{{ neon }}"}
        - {rect: "texture(stripe, 1.6mm, {{ neon }}, gap 0mm, 40deg)", height: 1, x: 0, width: 45%}
        - {use: rules-box, if: text or flavor or others or not is_cost_short, grow: 4, padding: [1.6, 2],
           fill: white / 8%, radius: [0, 0, 4, 0]}
