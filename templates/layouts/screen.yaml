# The outside of a screen, wings and all. `wings` is the width of each.
- let:
    hue: "{{ color_for(item.color | default(''), item.name) }}"
    art: "{{ item.art | default('') }}"
    icon: "{{ item.icon | default('') }}"
    words: "{{ item.text | default('') | string }}"
    k: "{{ min(canvas.height / 95, (canvas.width - 2 * wings) / 130) }}"
  color: "on {{ hue }}"
  group:
    - rect: "{{ hue }} 80% black"
    - {rect: "{{ hue }}", inset: [0, "{{ wings }}"]}
    - {image: "{{ art }}", if: art}
    - for: x in [wings / 2, canvas.width - wings / 2]
      if: not art
      icon: "{{ icon or 'sparkle' }}"
      cx: "{{ x }}"
      cy: 56%
      side: "{{ min(wings, canvas.height) / 2 }}"
      color: "{{ hue }} 55%"
    - {rect: none, inset: [5, "{{ wings + 5 }}"], radius: 2, stroke: "{{ hue }} 45%", stroke_width: 0.4, if: not art}
    - inset: [7, "{{ wings + 7 }}"]
      valign: "{{ 'bottom' if art else 'middle' }}"
      column:
        - fill: "{{ hue if art else 'none' }}"
          radius: 2
          padding: "{{ 2 * k }}"
          gap: "{{ 3 * k }}"
          column:
            - {icon: "{{ icon }}", side: "{{ 30 * k }}", if: icon and not art}
            - {text: "{{ item.name }}", style: title, size: "{{ (22 if art else 36) * k }}", align: center}
            - {text: "{{ words or game.name }}", size: "{{ max(13 * k, 7) }}", align: center}
