- let: {kind: "{{ values.kinds[item.kind] }}"}
  group:
    - use: face
      with:
        hue: "{{ kind.color }}"
        label: ":{{ kind.icon }}: {{ kind.label }}"
        sign: "{{ item.sign }}"
        picture: "{{ values.places[item.place].icon if item.place else item.icon }}"
    - inset: [44, 4.5, 4, 4.5]
      gap: 1
      column:
        - {text: To be rid of this, if: "item.kind not in ['Bonus', 'Secret']", style: label, color: "{{ kind.color }}", align: center}
        - {text: "{{ item.text }}", grow: 1, size: "{{ 10 if item.text | length > 90 else 12 }}", leading: 1.15, align: center}
        - {if: item.test, text: "**{{ percent(chance(item.test)) }}** of rolls", size: 8, color: accent, align: center}
        - if: item.place
          let: {numbers: "{{ stretch(values.places[item.place]) }}"}
          text: "Space{{ 's' if numbers[1:] }} **{{ numbers[0] }}{{ '–' ~ numbers[-1] if numbers[1:] }}**"
          size: 8
          color: lagoon
          align: center
        - {line: across, height: 1, stroke: line, stroke_width: 0.25}
        - {text: "{{ item.flavor }}", style: flavor, align: center}
