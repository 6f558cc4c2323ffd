# Single units are pale and larger ones darker.
- rect: "{{ hue ~ {1: ' 15%', 5: ' 42%', 20: ''}.get(item.value, ' 55% black') }}"
- {ellipse: paper, opacity: 0.3, side: 10.4, cx: 5.8, cy: 5.8}
- {icon: "{{ emblem }}", side: 8.8, x: 1.3, y: 1.2, color: tin}
- {text: "{{ item.value }}", style: numeral, size: 12, align: center, fill: paper, stroke: ink, stroke_width: 0.25,
   radius: 2.6, width: "{{ 3 + 2.1 * item.value | string | length }}", height: 5, right: 1.2, bottom: 1.2}
