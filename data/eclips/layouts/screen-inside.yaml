# What a player wants to know while allocating.
- rect: accent 14%
- {rect: paper, inset: [0, "{{ wings }}"]}
- inset: [6, "{{ wings + 6 }}", 5, "{{ wings + 6 }}"]
  valign: spread
  column:
    - {use: phases, height: 41}
    - columns: 2
      height: 36
      gap: 2
      grid:
        - for: core in cores
          fill: steel
          radius: 2
          padding: [0, 2.5]
          row:
            - {text: ":core-{{ core.mark }}: {{ core.name }}", bold: yes, size: 9.5, grow: 1}
            - {text: "{{ faces_of(core) }}", size: 10.5, align: right}
- text: "**Allocate**\nOne core to a slot.\nNone on a lock.\nNone on a project with no card."
  x: 5
  width: "{{ wings - 9 }}"
  y: 26
  size: 10
  paragraph_gap: 0.6
  valign: top
- text: "**Hold back**\nCores that you leave off the board can boost an algorithm that has a core, for {{ values.extra_core_trust }} :trust: each."
  right: 5
  width: "{{ wings - 9 }}"
  y: 26
  size: 10
  paragraph_gap: 0.6
  valign: top
