# So many `towers` in one `shade`, with windows if they are `lit`. `seed` varies their heights.
- row:
    - for: n in range(towers)
      let: {top: "{{ 8 + (n * n * 13 + n * 29 + seed * 19) % 58 }}"}
      grow: "{{ 3 + (n + seed) % 3 }}"
      group:
        - {rect: "{{ shade }}", y: "{{ top }}%", width: 94%}
        - {rect: "{{ shade }}", y: "{{ top - 7 }}%", height: 8%, cx: 47%, width: "{{ [50, 5, 24][n % 3] }}%"}
        - for: across in ([25, 47, 69] if lit else [])
          line: "{{ across }}%,{{ top + 6 }}% {{ across }}%,96%"
          stroke: glow
          stroke_width: "{{ tall / 60 }}"
          dash: ["{{ tall / 45 }}", "{{ tall / (20 + (n * 7 + across) % 24) }}"]
