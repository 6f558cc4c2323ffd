- rect: parchment
- hexes: "{{ tables.valley }}"
  right: 52
  cell_size: 20 # From side to side, so a 16 mm counter fits.
  labels: yes
  rivers: "{{ tables.rivers }}"
  river_color: "#4a8fc0"
  roads: "{{ tables.roads }}"
  road_color: accent
  cell: # Drawn in each hex. Rivers and roads lie over the first rect, and under the rest.
    - rect: "{{ tables.terrain[hex.kind].color }}"
    - let: {land: "{{ tables.terrain[hex.kind] }}"}
      group:
        - {ellipse: accent, if: hex.name, side: 10.5, cx: 50%, cy: 47%}
        - {icon: "{{ land.icon }}", side: 7.5, cx: 50%, cy: 47%, color: parchment, if: hex.name}
        - {icon: "{{ land.icon }}", side: 9.5, cx: 50%, cy: 54%, color: "{{ land.color }} 50% black", if: not hex.name}
    - {text: "{{ hex.name }}", if: hex.name, cy: 81%, size: 7, bold: yes}
- {use: panel, width: 46, right: 6, y: 7, bottom: 7}
