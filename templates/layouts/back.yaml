# The component's title, and the item's back_text if it has one.
- let:
    k: "{{ min(canvas.width, canvas.height, 90) / 63.5 }}"
    words: "{{ item.back_text | default('') | string }}"
  group:
    - rect: accent
    - {rect: none, inset: "{{ 5 * k }}", radius: 2, stroke: accent 45%, stroke_width: 0.35}
    - inset: "{{ 8 * k }}"
      gap: "{{ 3.5 * k }}"
      valign: middle
      color: on accent
      column:
        - {polygon: 4, star: 0.38, side: "{{ 11 * k }}", fill: accent 45%}
        - {text: "{{ component.title }}", style: title, size: "{{ 19 * k }}", align: center}
        - {text: "{{ words }}", size: "{{ 12 * max(k, 0.7) }}", align: center, if: words}
        - {polygon: 4, star: 0.38, side: "{{ 11 * k }}", fill: accent 45%}
