# A heading, then art, text and any other field. `lines: 12` rules so many lines to write on.
- let:
    fields: "{{ other_fields(item, 'name', 'text', 'art', 'lines', 'back_text') }}"
  column:
    - fill: accent
      color: on accent
      padding: [5, 7]
      gap: 4
      row:
        - {text: "{{ item.name }}", id: name, style: title, size: 20, grow: 1}
        - {text: "{{ game.name }}", style: label}
    - grow: 1
      padding: 7
      gap: 4
      size: 11
      column:
        - {image: "{{ item.art }}", id: art, fit: contain, grow: 1, if: item.art | default('')}
        - {text: "{{ item.text }}", id: text, leading: 1.35, if: item.text | default('') | string}
        - {use: fields, if: fields}
        - if: item.lines | default('')
          id: lines
          grow: 1
          column:
            - {line: "0,100% 100%,100%", stroke: muted 60%, stroke_width: 0.2, for: n in range(item.lines)}
