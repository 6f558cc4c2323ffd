- rect: "{{ item.color }}"
- color: "on {{ item.color }}"
  inset: 1.3
  group:
    - {text: "{{ item.mark }}", style: label, size: 6.5, height: 2.8, tracking: 0}
    - if: face != 'x2'
      text: "{{ face.label }}"
      y: 2.2
      style: title
      size: 23
      leading: 1
      align: center
    - if: face == 'x2'
      group:
        - {icon: clip, side: 5.4, right: 0, y: -0.4}
        - {text: ×2, y: 4.4, style: title, size: 18, leading: 1, align: center}
