# Shows name, type, cost, art, text and flavor, and any other field with its label,
# unless a `use` names it in `hide`.
- let:
    k: "{{ min(canvas.width, canvas.height) / 63.5 }}"
    hue: "auto {{ item.type | default('') | replace('%', '') }}"
    pt: "{{ max(k, 0.8) }}"
    cost: "{{ item.cost | default('') | string }}"
    words: "{{ item.text | default('') | string }}"
    short: "{{ words | length < 110 }}"
    fields: "{{ other_fields(item, 'name', 'type', 'cost', 'text', 'flavor', 'art', 'back_text', *hide | default([])) }}"
  group:
    - rect: "{{ hue }}"
    - inset: "{{ max(3 * k, 3) }}"
      gap: 2.5%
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
              padding: 4.1%
              gap: 1.4
              column:
                - text: "{{ words }}"
                  grow: 1
                  size: "{{ (11 if short else 9.5) * pt }}"
                  align: "{{ 'center' if short else 'start' }}"
                - {use: fields, if: fields}
                - if: item.flavor | default('') | string
                  text: "{{ item.flavor }}"
                  style: flavor
                  align: center
