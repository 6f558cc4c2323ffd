# Behind the rulebook: the four stages under the contents, and a band at the foot of every other page.
- if: page.kind == 'title'
  x: "{{ page.area.x }}"
  width: "{{ page.area.width }}"
  bottom: 15
  height: 60
  gap: 2
  row:
    - for: stage in values.stages
      let: {item: "{{ filter(projects, stage=loop.index) | last }}"}
      grow: 1
      width: 0
      fill: "{{ stage.color }}"
      color: paper
      radius: 2.5
      clip: yes
      group:
        - {height: 38, clip: yes, group: [{use: scene, width: 60, height: 48, x: -15.5, bottom: 0, with: {bare: yes}}]}
        - {text: "{{ loop.index }} · {{ stage.name }}", y: 40, height: 7, style: title, size: 12, align: center}
        - {text: "{{ item.flavor }}", inset: [47, 3, 3, 3], italic: yes, size: 9.5, align: center}
- if: page.kind != 'title'
  x: "{{ page.area.x }}"
  width: "{{ page.area.width }}"
  bottom: 7
  height: 6
  radius: 50%
  padding: [0, 4]
  fill: "linear-gradient(to right, night 30%, #3c3f8f 70%, #7c3a78)"
  row:
    - {text: ":clip: {{ game.name }}", style: title, size: 9, color: corona, grow: 1}
    - {text: "{{ page.chapter }} · {{ page.number }}", style: title, size: 9, color: paper}
