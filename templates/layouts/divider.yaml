# Either side of a divider. `tab` has the x, width and height of its tab, and `panel` is front or back.
- let:
    hue: "{{ color_for(item.color | default(''), item.name) }}"
    icon: "{{ item.icon | default('') }}"
    art: "{{ item.art | default('') }}"
    words: "{{ (item.back_text | default('') if panel == 'back' else '') or item.text | default('') }}"
  group:
    - rect: "{{ hue }}"
    - text: "{{ item.name }}"
      x: "{{ tab.x + 1.1 + min(tab.height, tab.width) * 0.15 }}"
      width: "{{ tab.width - 2.2 - min(tab.height, tab.width) * 0.3 }}"
      y: 1.1
      height: "{{ tab.height - 1.3 }}"
      style: title
      size: "{{ min(tab.height * 0.5, 5) }}mm"
      leading: 0.95
      color: "on {{ hue }}"
      align: center
    - inset: ["{{ tab.height + 3 }}", 3, 3, 3]
      fill: "{{ hue }} 10%"
      radius: 2
      padding: 3
      gap: 2
      valign: middle
      column:
        - {image: "{{ art }}", fit: auto, grow: 1, height: 30%, if: art}
        - {icon: "{{ icon }}", height: 36%, color: "{{ hue }} 70% black", if: icon and not art}
        - {text: "{{ item.name }}", style: title, size: 16, color: "{{ hue }} 50% black", align: center}
        - {text: "{{ words }}", align: center, if: words | string}
