- let: {hue: "{{ item.trend }}"}
  column:
    - height: 15.5
      fill: "{{ hue }}"
      color: paper
      padding: [3.4, 4, 0.8, 4]
      valign: middle
      column:
        - {text: ":{{ hue }}: Volatility · {{ 'good' if hue == 'rise' else 'bad' }} news", style: label, size: 8.5}
        - {text: "{{ item.name }}", style: title, size: 16, height: 6.5}
    - use: candles
      height: 24
      fill: night
      padding: [1, 3]
      with: {bars: 15, trend: "{{ item.trend }}", seed: "{{ (item.blurb | length + 3 * item.name | length) % 17 }}", hue: "{{ hue }} 60%", ground: night}
    - {text: "{{ item.blurb }}", style: flavor, size: 8.5, height: 15, padding: [0, 4], align: center}
    - grow: 1
      fill: "{{ hue }} 10%"
      padding: [1.5, 4, 4, 4]
      gap: 1.5
      valign: middle
      column:
        - {use: signs, with: {bundle: "{{ item.gain }}", tall: "{{ 7 if 'reset' in item.gain else 8.5 }}"}}
        - {text: "{{ action(item) }}", size: 10, bold: yes, leading: 1.12, align: center}
