# The inside of a screen: `back_text` in the middle, and `left_text` and `right_text` on the wings.
- let: {hue: "{{ color_for(item.color | default(''), item.name) }}"}
  group:
    - rect: "{{ hue }} 20%"
    - {rect: "{{ hue }} 8%", inset: [0, "{{ wings }}"]}
    - inset: [6, "{{ wings + 8 }}"]
      gap: 2.5
      column:
        - {text: "{{ item.name }}", style: title, size: 16, color: "{{ hue }} 50% black"}
        - {rect: "{{ hue }}", height: 0.5}
        - {text: "{{ item.back_text | default('') }}", size: 12, leading: 1.35}
    - for: "wing in [[0, item.left_text | default('')], [canvas.width - wings, item.right_text | default('')]]"
      if: wing[1] | string
      text: "{{ wing[1] }}"
      x: "{{ wing[0] + 4 }}"
      width: "{{ wings - 8 }}"
      y: "{{ canvas.height * 0.2 + 3 }}"
      bottom: 4
      size: 10
      valign: top
