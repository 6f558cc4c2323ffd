# The side of the board: its title, the days, and a key that is drawn from the terrain table.
- gap: 3
  column:
    - {text: "{{ game.name }}", style: title, size: 27, leading: 1, align: center, color: accent}
    - {text: "{{ game.tagline }}", italic: yes, size: 10, align: center}
    - {text: Day, style: title, size: 12, align: center, fill: accent, color: on accent, padding: 1}
    - columns: 2
      gap: 2
      height: 64
      grid:
        - {text: "{{ n }}", for: "n in range(1, values.days + 1)", slot: "day {{ n }}", side: 19, radius: 50%,
           stroke: accent, fill: white, style: title, size: 18, color: accent, align: center}
    - {text: Terrain, style: title, size: 12, align: center, fill: accent, color: on accent, padding: 1}
    - for: land in tables.terrain
      grow: 1
      gap: 3
      row:
        - side: 15
          group:
            - {polygon: 6, fill: "{{ land.color }}", stroke: "{{ land.color }} 45% black", stroke_width: 0.2}
            - {icon: "{{ land.icon }}", inset: 4, color: "{{ land.color }} 45% black"}
        - text: "**{{ land.name }}**\n{{ 'Move ' ~ land.cost ~ ', cover ' ~ land.cover if land.cost else 'No entry' }}"
          grow: 1
          size: 9
    - {text: "**River:** +2 to cross, cover +1.\n**Road:** 1 a hex, even over the river.", size: 8}
