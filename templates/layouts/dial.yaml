# A dial's cover. `window` has the x, y, width and height of the opening, and the pivot is in the middle.
- let:
    hue: "{{ color_for(item.color | default(''), item.name) }}"
    k: "{{ canvas.width / 54 }}"
    icon: "{{ item.icon | default('') }}"
    words: "{{ item.text | default('') | string }}"
  color: "on {{ hue }}"
  group:
    - rect: "{{ hue }}"
    - {image: "{{ item.art }}", if: item.art | default('')}
    - {ellipse: none, inset: 1.2, stroke: "{{ hue }} 78%", stroke_width: 0.5}
    - rect: "{{ hue }} 45%"
      cx: 50%
      y: "{{ window.y - 0.7 }}"
      width: "{{ window.width + 1.4 }}"
      height: "{{ window.height + 1.4 }}"
      radius: 1.4
    - {for: "x in [23, 77]", icon: "{{ icon }}", cx: "{{ x }}%", cy: 46%, side: "{{ 11 * k }}"}
    - x: 18%
      right: 18%
      y: 60%
      bottom: 16%
      valign: middle
      radius: 2
      fill: "{{ hue if item.art | default('') else 'none' }}"
      column:
        - {text: "{{ item.name }}", style: title, size: "{{ max(16 * k, 7) }}", align: center}
        - {text: "{{ words }}", size: "{{ max(7.5 * k, 6) }}", leading: 1.05, align: center, if: words}
