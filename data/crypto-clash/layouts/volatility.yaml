- let: {hue: "{{ item.trend }}"}
  column:
    - use: banner
      height: 14
      with: {kind: ":{{ hue }}: Volatility · {{ 'good' if hue == 'rise' else 'bad' }} news"}
    - {use: scene, height: 35, with: {subject: "{{ item }}", tall: 35, middle: 50}}
    - text: "{{ item.blurb }}"
      id: blurb
      style: flavor
      size: 8
      leading: 1.1
      height: 11
      padding: [0, 4]
      align: center
      fill: night
      color: glow
    - column:
        - row:
            - {use: signs, with: {bundle: "{{ item.gain }}", tall: "{{ 7 if 'reset' in item.gain else 8.5 }}"}}
            - {text: each, style: label, size: 13, if: item.per}
          gap: 1.5
          align: center
        - {text: "{{ action(item) }}", size: 10, bold: yes, leading: 1.08, align: center}
      id: action
      grow: 1
      fill: "linear-gradient(cream, ({{ hue }} 18%))"
      padding: [1.2, 4, 3.4, 4]
      gap: 1.2
      valign: middle
