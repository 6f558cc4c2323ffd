- inset: 3
  gap: 2.5
  column:
    - height: 10
      gap: 2
      row:
        - {text: Movement, style: title, size: 22, color: accent, grow: 1}
        - for: sheet in movement
          let: {here: "{{ sheet.name == item.name }}"}
          text: "{{ sheet.name }}"
          width: "{{ 38 if here else 24 }}"
          height: "{{ 10 if here else 6.5 }}"
          fill: "{{ 'accent' if here else 'accent 9%' }}"
          color: "{{ 'paper' if here else 'muted' }}"
          radius: 2.5
          style: title
          size: "{{ 17 if here else 9.5 }}"
          align: center
    - {use: block, with: {a: "{{ a }}"}, for: a in item.faces, grow: 1}
    - height: 9
      size: 9
      align: center
      text: >-
        Read the dice as they lie: primes are already dealt with. Choose one move: **+** is counterclockwise, **−** is clockwise.{{ '\n' }}***i*** is
        imaginary: take {{ i(values.imaginary_pay) }} and roll the d{{ values.draws | length }}.
        {% for n in range(1, values.draws | length + 1) %}{{ n }} moves **{{ step(signed(n)) }}**{{ '.' if loop.last else ', ' }}{% endfor %}
