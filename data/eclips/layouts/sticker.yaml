- rect: "{{ item.color }}"
- color: "on {{ item.color }}"
  inset: 1.1
  group:
    - text: "{{ item.mark }}"
      width: 8
      height: 4
      cx: 50%
      y: 0
      radius: 1.2
      fill: "on {{ item.color }}"
      color: "{{ item.color }}"
      style: title
      size: 10
      leading: 1
      tracking: 0.06
      align: center
    - if: face != 'x2'
      text: "{{ face.label }}"
      y: 4.4
      style: title
      size: 21
      leading: 1
      align: center
    - if: face == 'x2'
      group:
        - {icon: clip, side: 5.2, x: -0.5, y: 5.2}
        - {text: ×2, x: 4, y: 4.4, style: title, size: 16, leading: 1, align: center}
