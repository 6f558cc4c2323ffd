# Linked blocks, as a ribbon in the colour `hue`.
- shape: line
  link: "{{ hue }}"
  link_width: 0.4
  track:
    - {polygon: 6, side: "{{ block }}", fill: "{{ hue }}", for: n in range(links)}
