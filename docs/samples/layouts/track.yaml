- track:
    - {text: ":sail:", side: 9, size: 14, radius: 50%, fill: sea, color: on sea, align: center}
    - {text: "{{ n }}", side: 7, radius: 50%, fill: sun, align: center, for: "n in range(1, 9)"}
    - {text: ":star:", side: 9, size: 14, radius: 50%, fill: coral, color: paper, align: center}
  shape: snake
  columns: 5
  link: sea 50%
  link_width: 1.5
  bold: yes
