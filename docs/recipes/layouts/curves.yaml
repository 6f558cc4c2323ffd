# Text on a curve
# `along` is `top` or `bottom` for an arc in the box, or path data.
- group:
    - {icon: gi_anchor, inset: 6}
    - {text: Port Authority, along: top, inset: 1.5}
    - {text: Paid, along: bottom, inset: 1.5}
  side: 24
  radius: 50%
  fill: sea
  color: paper
  bold: yes
  caps: yes
  size: 7
- {text: over the waves we go, along: M0 15 C8 3 17 22 27 9, x: 26, size: 9, italic: yes}
