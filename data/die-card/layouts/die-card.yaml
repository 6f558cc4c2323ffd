- let:
    kind: "{{ values.kinds[item.kind] }}"
    numbers: "{{ stretch(values.places[item.place]) if item.place else [] }}"
  group:
    - {use: face, with: {hue: "{{ kind.color }}", label: ":{{ kind.icon }}: {{ kind.label }}"}}
    # The ribbon says at a glance what the card is about.
    - id: ribbon
      cx: 50%
      y: 54
      height: 6.6
      fill: "{{ kind.color }}"
      color: "on {{ kind.color }}"
      stroke: ink
      stroke_width: 0.35
      radius: 3.3
      padding: [0, 4]
      gap: 2.5
      row:
        - {text: "{{ item.sign }}", if: item.sign, style: title, size: 12, leading: 1}
        - {icon: "{{ values.places[item.place].icon if item.place else item.icon }}", if: not item.sign, side: 4.8}
        - {text: "**{{ percent(chance(item.test)) }}** of rolls", if: item.test, size: 8.5}
        - text: "Space{{ 's' if numbers[1:] }} **{{ numbers[0] }}{{ '–' ~ numbers[-1] if numbers[1:] }}**"
          if: numbers
          size: 9.5
    - inset: [61.4, 4.8, 4, 4.8]
      column:
        - text: To be rid of this
          if: "item.kind not in ['Bonus', 'Secret']"
          style: label
          size: 7.5
          color: "{{ kind.color }}"
          align: center
        - text: "{{ item.text }}"
          id: text
          grow: 1
          size: "{{ 9.5 if item.text | length > 80 else 11.5 }}"
          leading: 1.08
          align: center
        - {text: "{{ item.flavor }}", style: flavor, size: 7.5, align: center}
