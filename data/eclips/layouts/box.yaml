# One wall of the tuck box.
- rect: night
- if: panel in ['front', 'back']
  fill: "linear-gradient(night 20%, #3c3f8f 55%, #b5558a 74%, corona 90%)"
  group:
    - {use: stars, y: 18, height: 52}
    - {use: eclipse, if: panel == 'front', side: 56, cx: 50%, cy: 44}
    - {use: land, with: {place: "{{ tables.places.city }}", sky: "{{ tables.skies.dusk }}"}, bottom: 0,
       height: "{{ canvas.width * 0.8 }}"}
- if: panel == 'front'
  group:
    - {text: "{{ game.name }}", style: title, size: 23, color: paper, y: 5, height: 12, align: center}
    - {text: "{{ item.name }}", style: label, size: 9, color: corona, fill: night, bottom: 0, height: 10, align: center}
- if: panel == 'back'
  color: paper
  group:
    - {text: "{{ game.tagline }}", x: 6, right: 6, y: 5, height: 12, size: 11, italic: yes, align: center}
    - text: "{{ loop.index }} · {{ stage.name }}"
      for: stage in values.stages
      x: 10
      right: 10
      y: "{{ 10 + 10 * loop.index }}"
      height: 8
      fill: "{{ stage.color }}"
      stroke: corona
      radius: 50%
      style: title
      size: 11
      align: center
    - {text: "{{ projects.count }} cards · {{ game.players }} players", style: label, color: corona, fill: night,
       bottom: 0, height: 10, align: center}
- {text: ":clip: {{ game.name }}", if: "panel in ['side', 'top']", style: title, size: 12, color: corona, align: center}
