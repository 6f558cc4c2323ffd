# A black tablet with an orange target, for `market`. It is `printed` on the board, or else a card.
- {rect: night, radius: "{{ 2.5 if printed else 0 }}"}
- text: "{{ market.name }}"
  id: name
  style: title
  size: 15
  color: paper
  x: 3.6
  right: 3.6
  y: "{{ 1.8 if printed else 3 }}"
  height: 6
- use: scene
  x: "{{ 1 if printed else 0 }}"
  right: "{{ 1 if printed else 0 }}"
  y: "{{ 8.4 if printed else 9.2 }}"
  height: 18.4
  with: {subject: "{{ market }}", hue: "{{ market.art.sky }}", tall: 18.4, middle: 58}
- {ellipse: night, side: 18, x: 2.6, y: 9}
- {icon: target, id: target, side: 16, x: 3.6, y: 10, slot: yes}
- row:
    - {text: "{{ symbols(market.pay) }} :arrow:", size: 16, color: paper, if: "market.pay | default('')"}
    - {use: signs, with: {bundle: "{{ market.gain }}", tall: 7}}
  id: gain
  y: 28.4
  height: 7.2
  gap: 1
  align: center
- text: "{{ benefit(market) }}"
  size: 8
  leading: 1
  color: paper
  align: center
  x: 3.2
  right: 3.2
  y: 35.8
  bottom: "{{ 1.2 if printed else 3 }}"
