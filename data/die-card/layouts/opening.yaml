# The head of the rules, 180 x 66 mm.
- radius: 3
  clip: yes
  group:
    - {use: panorama, y: -20, height: 100}
    - {text: "{{ game.tagline }}", x: 6, y: 4, width: 70, height: 26, style: poster, size: 19, leading: 1.15}
