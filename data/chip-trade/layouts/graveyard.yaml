# The graves fill in order, so the last one covered tells how many chips are lost.
- {rect: stone 10%, radius: 4, stroke: stone, stroke_width: 0.4}
- {text: Graveyard, style: heading, size: 15, color: stone, y: 3, height: 8, align: center}
- for: n in range(chips.count)
  let: {last: "{{ loop.last }}", opens: "{{ loop.index == values.graves_needed }}"}
  side: 26.5
  cx: "{{ 44 + grave(n).x }}"
  cy: "{{ 51 + grave(n).y }}"
  radius: 50%
  fill: paper
  stroke: "{{ 'wine' if last else 'brass' if opens else 'stone 60%' }}"
  stroke_width: "{{ 0.7 if last or opens else 0.3 }}"
  slot: grave
  valign: middle
  column:
    - {icon: grave, side: 8, color: "{{ 'wine' if last else 'stone 45%' }}"}
    - {text: "{{ loop.index }}", style: title, size: 11, color: stone, align: center}
    - {text: "{{ 'You lose' if last else 'Power-ups' }}", if: last or opens, style: label, size: 7, color: "{{ 'wine' if last else 'brass' }}", align: center}
- {text: Lost and traded chips fill the graves in order., italic: yes, color: stone, bottom: 3, height: 5, align: center}
