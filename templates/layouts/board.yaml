# Art to the edges, or a framed field with the name and text. `spaces: 40` runs a track round the edge.
- let:
    spaces: "{{ item.spaces | default(0) or 0 }}"
    art: "{{ item.art | default('') }}"
    words: "{{ item.text | default('') | string }}"
    fields: "{{ other_fields(item, 'name', 'text', 'art', 'spaces', 'back_text') }}"
    depth: "{{ min(2 * (canvas.width + canvas.height - 16) / (spaces + 5), 26) if spaces else 0 }}"
  group:
    - rect: accent
    - {rect: accent 8%, inset: "{{ 5 + depth }}", radius: 3}
    - image: "{{ art }}"
      id: art
    - if: spaces
      id: track
      shape: edge
      inset: 4
      gap: 1
      depth: "{{ depth }}"
      track:
        - for: n in range(1, spaces + spaces % 2 + 1)
          text: "{{ n if n <= spaces }}"
          fill: "{{ 'none' if n > spaces else 'accent 25%' if n % 5 == 0 else 'paper' }}"
          radius: 1.5
          style: title
          align: center
          slot: yes
    - if: not art or words or fields
      inset: "{{ 12 + depth }}"
      valign: "{{ 'bottom' if art else 'middle' }}"
      column:
        - fill: "{{ 'paper' if art else 'none' }}"
          radius: 3
          padding: 4
          gap: 3
          size: 12
          column:
            - {text: "{{ item.name }}", id: name, style: title, size: "{{ 16 if art else 32 }}",
               color: accent 85% black, align: center}
            - {text: "{{ words }}", id: text, align: center, leading: 1.35, if: words}
            - {use: fields, if: fields}
