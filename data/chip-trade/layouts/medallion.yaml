# One side of a power-up: light when `up`, dark when down, like a chip. One that is never flipped has no dark side.
- let:
    light: "{{ up or item.sure }}"
    ground: "{{ 'ivory' if light else 'night' }}"
  color: "on {{ ground }}"
  group:
    - rect: "{{ item.color }}"
    - {ellipse: "{{ ground }}", inset: 1.6, stroke: gold, stroke_width: 0.5}
    - {use: rays, with: {hue: gold}, side: 15, cx: 50%, cy: 9.4}
    - {icon: "{{ item.icon }}", side: 10.5, cx: 50%, y: 4, color: "{{ item.color }} {{ 100 if light else 45 }}%"}
    - {text: "{{ item.name }}", style: title, size: 8.5, y: 15.2, height: 4.5, align: center}
    - {text: "{{ item.gist if light else item.down_gist }}", size: 7, leading: 1.1,
       cx: 50%, width: 26, y: 20, height: 6.8, align: center}
    - text: "{{ 'No flip' if item.sure else ':up: Up' if up else ':down: Down' }}"
      style: label
      size: 8
      cx: 50%
      cy: 30.5
