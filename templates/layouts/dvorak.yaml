# A Dvorak card: name, type, cost (the corner value), color, art, text, flavor and creator.
# Other fields print with their labels, unless a `use` names them in `hide`.
- let:
    type: "{{ item.type | default('') | string }}"
    hue: >-
      {{ item.color | default('') | string
      or ('006' if type.lower().startswith('thing') else '600' if type.lower().startswith('action') else '666') }}
    corner: "{{ item.cost | default('') | string }}"
    words: "{{ item.text | default('') | string }}"
    fields: "{{ other_fields(item, 'name', 'type', 'cost', 'color', 'art', 'text', 'flavor', 'creator', 'back_text', *hide | default([])) }}"
  column:
    - fill: "{{ hue }}"
      color: "on {{ hue }}"
      padding: [4, 4, 2.2, 4]
      gap: 0.4
      column:
        - gap: 2
          row:
            - {text: "{{ item.name }}", id: name, style: title, size: 14, grow: 1}
            - {text: "{{ corner }}", id: cost, style: title, size: 14, valign: top, if: corner}
        - {text: "{{ type }}", id: type, size: 8.5, italic: yes, if: type}
        - {rect: none, height: 3.6, if: not type}
    - grow: 1
      padding: [3, 4.5, 2.8, 4.5]
      gap: 2
      column:
        - {image: "{{ item.art }}", id: art, fit: contain, height: 42%, if: item.art | default('')}
        - {text: "{{ words }}", id: text, grow: 1, size: "{{ 11.5 if words | length < 140 else 10 }}", align: center}
        - {use: fields, if: fields}
        - {text: "{{ item.flavor }}", id: flavor, style: flavor, align: center, if: item.flavor | default('') | string}
        - {text: "{{ item.creator }}", id: creator, size: 7, color: muted, align: right,
           if: item.creator | default('') | string}
    - {rect: "{{ hue }}", height: 2.6}
