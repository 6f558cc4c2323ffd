# The white margin hides a printer's drift.
- let:
    stage: "{{ values.stages[item.stage - 1] }}"
    place: "{{ tables.places[stage.place] }}"
    sky: {land: "{{ stage.color }} 55% black", low: "{{ stage.color }} 70%"}
  inset: 4
  radius: 2.6
  fill: "linear-gradient(night 15%, {{ stage.color }} 55%, ({{ stage.color }} 35%) 80%)"
  color: paper
  clip: yes
  group:
    - {use: stars, y: 12, height: 44.4}
    - {use: eclipse, side: 46, cx: 50%, cy: 35}
    - {use: land, height: 44.4, bottom: 9}
    - {text: "{{ game.name }}", style: title, size: 17, y: 4, height: 8, align: center}
    - column:
        - {text: "Stage {{ item.stage }}", style: title, size: 16, leading: 1.1, align: center}
        - {text: "{{ stage.name }}", style: label, align: center}
      bottom: 0
      height: 13.5
      fill: "{{ sky.land }} 85% black"
