# One side of a standee: its `art` or `icon` over its name, on its `color`. `panel` is front or back.
- let:
    hue: "{{ color_for(item.color | default(''), item.name) }}"
    art: "{{ item.art | default('') }}"
    words: "{{ (item.back_text | default('') if panel == 'back' else '') or item.text | default('') }}"
    k: "{{ min(canvas.width / 25, canvas.height / 30) }}"
  group:
    - rect: "{{ hue }}"
    - inset: "{{ 1.5 * k }}"
      gap: "{{ k }}"
      color: "on {{ hue }}"
      column:
        - grow: 1
          height: 40%
          fill: "{{ hue }} 14%"
          radius: ["{{ 1 if art else 11 * k }}", "{{ 1 if art else 11 * k }}", 1, 1]
          clip: yes
          group:
            - {image: "{{ art }}", fit: auto, if: art}
            - {icon: "{{ item.icon | default('') or 'pawn' }}", inset: "{{ 2.5 * k }}", color: "{{ hue }} 60% black", if: not art}
        - {text: "{{ item.name }}", style: title, size: "{{ max(9 * k, 6) }}", align: center}
        - {text: "{{ words }}", size: "{{ max(6.5 * k, 6) }}", leading: 1.05, align: center, if: words | string}
