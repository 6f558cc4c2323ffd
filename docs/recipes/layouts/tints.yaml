# Grey and tinted art
# One picture serves a card's spent side, or every player's colour.
- row:
    - {image: coast.svg, width: 17, grayscale: yes}
    - {image: coast.svg, width: 17, tint: sun}
    - {image: coast.svg, width: 17, grayscale: yes, tint: deepskyblue}
  align: spread
