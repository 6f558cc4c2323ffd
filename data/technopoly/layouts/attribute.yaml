# A card needs only a name, a type and a text. Further fields print with their labels, unless `hide` names them.
- fields: [art, flavor, cost]
  let:
    drawn: "{{ item.art | default('') in each(tables.scenes, 'name') }}"
    scene: "{{ tables.scenes[item.art if drawn else item.type] }}"
    fields: "{{ other_fields(item, 'name', 'type', 'cost', 'color', 'art', 'text', 'flavor', *hide) }}"
  group:
    - rect: "{{ item.color }}"
    - row:
        - {icon: "{{ values.groups[item.type].icon }}", id: sign, side: 6, color: brass}
        - {text: "{{ item.name }}", id: name, style: title, size: 16, condense: 75%, grow: 1, height: 8}
        - {text: "{{ cost }}", style: title, size: 16, if: cost}
      color: paper
      gap: 2
      x: 4
      right: 4
      y: 3
      height: 8
    - group:
        - use: scenery
          with: {sky: "{{ scene.sky }}", place: "{{ scene.place }}", span: 57, tall: 29, floor: 11, sun: 40%}
        - {use: cast, with: {figures: "{{ scene.cast }}", floor: 6}, if: drawn or not art}
        - {image: "{{ art }}", fit: auto, if: art and not drawn}
      id: art
      x: 3.25
      right: 3.25
      y: 12
      height: 48
      radius: [2.5, 2.5, 0, 0]
      clip: yes
    - {rect: cream, x: 3.25, right: 3.25, y: 60, bottom: 3.25, radius: [0, 0, 2.5, 2.5]}
    - {text: "{{ item.type }}", id: type, style: title, size: 9, align: center, color: paper, fill: "{{ item.color }}",
       stroke: cream, stroke_width: 0.4, radius: 50%, width: 25, height: 5, cx: 50%, cy: 60}
    - column:
        - {text: "{{ item.text }}", id: text, grow: 1, align: center, leading: 1.1,
           size: "{{ 12 if item.text | length < 70 else 10.5 if item.text | length < 100 else 9.5 }}"}
        - {use: fields, if: fields}
        - {text: "{{ flavor }}", id: flavor, if: flavor, size: 7.5, italic: yes, color: muted, align: center}
      inset: [63, 5.2, 4.6, 5.2]
      gap: 0.6
