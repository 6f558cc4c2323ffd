# Masks
# By a shape or by an icon. A picture masks by its transparency, or else by its lightness.
- row:
    - {image: coast.svg, side: 17, focus: 50% 35%, mask: hex}
    - {image: coast.svg, side: 17, focus: 50% 35%, mask: heart}
    - {rect: sea, side: 17, mask: sprites.svg#stone}
  align: spread
