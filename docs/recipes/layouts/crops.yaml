# Choosing the crop
# `focus` is the point to keep in view, and `zoom` closes in on it. Both can come from an item's fields.
- row:
    - {image: coast.svg, width: 17}
    - {image: coast.svg, width: 17, focus: 75% 30%, zoom: 2.5}
    - {image: coast.svg, width: 17, flip: horizontal}
  align: spread
