# One wall of the tuck box.
- rect: night
- if: panel == 'front'
  group:
    - {use: eclipse, with: {ground: night}, side: 54, cx: 50%, cy: 52%}
    - {text: "{{ game.name }}", style: title, size: 23, color: paper, y: 6, height: 12, align: center}
    - {text: "{{ item.name }}", style: label, size: 9, color: corona, bottom: 6, height: 7, align: center}
- if: panel == 'back'
  inset: 6
  gap: 2
  valign: spread
  color: paper
  column:
    - {text: "{{ game.tagline }}", size: 11, italic: yes, align: center}
    - for: stage in values.stages
      text: "{{ loop.index }} · {{ stage.name }}"
      height: 10
      fill: "{{ stage.color }}"
      radius: 2
      padding: [0, 4]
      style: title
      size: 11
    - {text: "{{ projects.count }} cards · {{ game.players }} players", style: label, color: corona, align: center}
- if: panel in ['side', 'top']
  text: ":clip: {{ game.name }}"
  style: title
  size: 12
  color: corona
  align: center
