# Shows name, type, cost, art, text and flavor, and any other field with its label,
# unless a `use` names it in `hide`.
- let:
    k: "{{ min(canvas.width, canvas.height) / 63.5 }}"
    hue: "auto {{ item.type | default('') | replace('%', '') }}"
    pt: "{{ max(k, 0.8) }}"
    cost: "{{ item.cost | default('') | string }}"
    fields: "{{ other_fields(item, 'name', 'type', 'cost', 'text', 'flavor', 'art', 'back_text', *hide | default([])) }}"
  group:
    - rect: "{{ hue }}"
    - inset: "{{ max(3 * k, 3) }}"
      gap: "{{ 1.6 * k }}"
      column:
        - padding: [0.4, 0.6]
          gap: 1.5
          row:
            - grow: 1
              color: "on {{ hue }}"
              valign: middle
              column:
                - {text: "{{ item.name }}", style: title, size: "{{ 13 * pt }}"}
                - {text: "{{ item.type }}", style: label, size: "{{ 7.5 * max(k, 0.85) }}", if: item.type | default('') | string}
            - if: cost
              text: "{{ cost }}"
              width: "{{ (9.5 if cost | length < 4 else 17) * pt }}"
              height: "{{ 9.5 * pt }}"
              padding: 0.7
              radius: 50%
              fill: paper
              style: title
              size: "{{ 15 * pt }}"
              align: center
        - grow: 1
          fill: paper
          radius: "{{ 2 * k }}"
          clip: yes
          column:
            - {image: "{{ item.art }}", height: 46%, if: item.art | default('')}
            - grow: 1
              padding: "{{ 2.6 * k }}"
              gap: 1.4
              column:
                - text: "{{ item.text | default('') }}"
                  grow: 1
                  size: "{{ (11 if item.text | default('') | string | length < 110 else 9.5) * pt }}"
                  align: "{{ 'center' if item.text | default('') | string | length < 110 else 'start' }}"
                - {use: fields, if: fields}
                - if: item.flavor | default('') | string
                  text: "{{ item.flavor }}"
                  style: flavor
                  align: center
