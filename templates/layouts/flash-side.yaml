- let:
    hue: "{{ item.color if is_color(item.color | default('')) else 'accent' }}"
  group:
    - rect: "{{ hue }}"
    - inset: 3.5
      radius: 2
      fill: "{{ ground or hue ~ ' 14%' }}"
      padding: 4
      gap: 2
      column:
        - {image: "{{ art }}", id: art, fit: contain, grow: 2, height: 30%, if: art}
        - text: "{{ words }}"
          id: text
          size: "{{ 22 if words | string | length < 25 else 14 }}"
          bold: "{{ words | string | length < 25 }}"
          align: center
          grow: 1
        - {use: fields, if: fields}
