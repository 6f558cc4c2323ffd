# Behind each page of the rulebook: a far horizon, and the page's number on a chip.
- if: page.kind != 'title'
  x: "{{ page.area.x }}"
  width: "{{ page.area.width }}"
  bottom: 8
  height: 8
  group:
    - {use: skyline, with: {hue: baize 18%, tall: 6}, inset: [0, 11]}
    - {rect: gold, bottom: 0, height: 0.4, x: 11, right: 11}
    - side: 8
      cx: "{{ 4 if page.side == 'left' else page.area.width - 4 }}"
      group:
        - {polygon: 14, star: 0.8, fill: gold}
        - {text: "{{ page.number }}", style: label, size: 9, align: center}
# Below the contents, the scenes that the cover does not show. A booklet has room for three.
- if: page.kind == 'title'
  x: "{{ page.area.x }}"
  width: "{{ page.area.width }}"
  bottom: 26
  height: 47
  align: center
  gap: 6
  row:
    - {use: "scene-{{ cards[n].charge }}", for: "n in ([0, 3, 5, 6] if page.area.width >= 162 else [0, 3, 6])",
       width: 36, radius: 1.5, clip: yes}
