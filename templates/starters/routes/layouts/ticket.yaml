- {rect: cream}
- {rect: accent, height: 12}
- {text: "{{ item.name }}", style: title, size: 10.5, color: paper, align: center, x: 3.5, right: 3.5, y: 3.5, height: 7}

# The same tables draw a little map, with the ticket's two towns marked.
- network: "{{ tables.towns }}"
  routes: "{{ tables.routes }}"
  fit: yes
  labels: no
  slots: no
  spaces: no
  place_size: 3
  route_width: 0.7
  inset: 14 20 3 4
  place:
    - {ellipse: muted, side: 1.8}
    - {ellipse: accent, side: 5, if: "place.name in [item.from, item.to]"}
    - {icon: star, side: 3.6, color: paper, if: "place.name in [item.from, item.to]"}

- {text: "{{ item.points }}", style: title, size: 20, align: center, fill: brass 60%, radius: 50%, side: 13, right: 4, y: 18}
- {text: points, style: label, align: center, width: 13, height: 4, right: 4, y: 32}
