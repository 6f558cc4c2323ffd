- group:
    - {ellipse: sun, side: 14, right: -3, y: -3}
    - {rect: sea, y: 70%}
    - {icon: sail, side: 12, x: 4, y: 6, color: coral}
  for: n in range(2)
  x: "{{ 1 + n * 28 }}"
  y: 3
  width: 22
  height: 20
  fill: sea 20%
  radius: 4
  clip: "{{ n == 1 }}"
