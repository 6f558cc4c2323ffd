# Single units are pale and larger ones darker.
- let: {ground: "{{ hue ~ {1: ' 15%', 5: ' 42%', 20: ''}.get(item.value, ' 55% black') }}"}
  fill: "{{ ground }}"
  color: "{{ 'ink' if item.value < 20 else 'paper' }}"
  valign: middle
  column:
    - {icon: "{{ emblem }}", side: 7}
    - {text: "{{ item.value }}", style: numeral, size: 14, align: center}
