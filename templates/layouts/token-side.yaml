- let:
    hue: "{{ item.color | default('') or 'auto ' ~ replace(item.name, '%', '') }}"
    free: "{{ canvas.shape in ['triangle', 'polygon', 'polyomino', 'path', 'icon'] }}"
    room: "{{ canvas.inner }}"
    least: "{{ min(canvas.width, canvas.height, *([1.4 * min(room.width, room.height)] if free else [])) }}"
    picture: "{{ item.icon | default('') or item.art | default('') }}"
    edge: "{{ 0.11 if canvas.shape == 'rect' else 0.17 }}"
    alone: "{{ not (picture or text | string or fields) }}"
  group:
    - rect: "{{ hue }} {{ shade }}"
    - {ellipse: none, inset: 0.9, stroke: "{{ hue }} 45%", if: canvas.shape == 'round'}
    - {rect: none, inset: 1, radius: 1, stroke: "{{ hue }} 45%", if: canvas.shape == 'rect' and not canvas.corners}
    - {path: piece, inset: 0.9, stroke: "{{ hue }} 45%", if: free or canvas.corners}
    - inset: >-
        {{ [room.y + 1.3, room.right + 1.3, room.bottom + 1.3, room.x + 1.3] if free
        else [canvas.height * edge + 0.3, canvas.width * (edge - 0.04 * alone) + 0.3] }}
      gap: 0.3
      valign: middle
      color: "on {{ hue }} {{ shade }}"
      column:
        - {icon: "{{ item.icon }}", id: icon, grow: 1, height: 30%, if: item.icon | default('')}
        - {image: "{{ item.art }}", id: art, fit: contain, grow: 1, height: 30%, if: item.art | default('')}
        - text: "{{ name }}"
          id: name
          style: title
          size: "{{ max(least * (0.45 if alone and name | string | length < 4 else 0.17), 2.4) }}mm"
          align: center
        - {text: "{{ text }}", id: text, size: "{{ max(least * 0.1, 2.2) }}mm", leading: 1.05, align: center,
           if: text | string}
        - for: field in fields
          id: "{{ field.key }}"
          text: "{{ field.label | plain }} **{{ field.value }}**"
          size: "{{ max(least * 0.1, 2.2) }}mm"
          leading: 1.05
          align: center
