# Parts of one SVG
# After `#` comes the id of a part, which is then cropped to its own bounds.
- row:
    - {image: "sprites.svg#{{ good }}", side: 15, fit: contain, for: "good in ['wood', 'stone', 'gold']"}
  align: spread
