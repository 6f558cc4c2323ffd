# Textures
# An icon or a picture repeats, at a size, in a colour, with a gap and at an angle.
- {rect: sea, width: 26}
- {rect: "texture(gi_anchor, 5mm, sea 60%, gap 1mm, 30deg)", width: 26}
- {ellipse: "texture(sprites.svg#stone, 5mm, gap 0.5mm)", side: 22, cx: 41, cy: 50%, stroke: ink}
