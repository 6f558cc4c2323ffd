# Behind each page of the rulebook: hills along the foot, and the page's number.
- bottom: 0
  height: 13
  blend: multiply
  group:
    - {ellipse: accent 14%, x: -10%, width: 70%, y: 0, height: 40}
    - {ellipse: accent 22%, x: 40%, width: 75%, y: 2, height: 40}
  clip: yes
- text: "{{ game.name }} · {{ page.number }}"
  if: page.kind != 'title'
  x: "{{ page.area.x }}"
  width: "{{ page.area.width }}"
  bottom: 5
  height: 5
  style: title
  size: 9
  color: accent
  align: center
