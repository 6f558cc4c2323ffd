# Both sides of a counter. The back is `worn`: paler, and half as strong.
- let: {troop: "{{ item.troop }}", hue: "{{ item.army ~ ' 22%' if worn else item.army }}"}
  color: "on {{ hue }}"
  group:
    - rect: "{{ hue }}"
    - inset: [1.2, 1.6]
      column:
        - {text: "{{ 'Worn' if worn else troop.name }}", size: 6, leading: 1, bold: yes, align: center}
        - {icon: "{{ troop.icon }}", grow: 1}
        - row: # The army's name tells the sides apart in low ink.
            - {text: "{{ ceil(troop.strength / 2) if worn else troop.strength }}", size: 10, bold: yes}
            - {text: "{{ item.army }}", size: 6, grow: 1, align: center}
            - {text: "{{ troop.move }}", size: 10, bold: yes}
          leading: 1
