- let:
    hue: "{{ {'steel': 'harbour', 'electronics': 'amber', 'energy': 'fall', 'labor': 'labor'}[item.input] }}"
    trade: {steel: gi_i_beam, electronics: gi_microchip, energy: gi_tesla_coil, labor: gi_miner}
  column:
    - text: "{{ item.name }}"
      style: title
      size: 13
      height: 9.5
      padding: [3, 3.2, 0, 3.2]
      fill: night
      color: paper
      align: center
    - use: scene
      height: 24
      with:
        subject: {picture: "{{ trade[item.input] }}", art: {land: city, props: [gi_greek_temple, gi_coins_pile]}}
        tall: 24
        middle: 50
    - use: ledger
      grow: 1
      fill: cream
      padding: [1, 3.5]
      with: {title: Inputs, bundle: "{{ item.cost }}", tall: 5.6}
    - row:
        - {icon: "vp-{{ values.score.capital }}", height: 8.6}
        - {text: "points at the\ngame's end", style: label, size: 8.5, color: glow}
      height: 13.5
      fill: night
      padding: [1.2, 3.5, 3.2, 3.5]
      gap: 2
      align: center
