# A frame that stretches
# `slice` says how much of each edge of the picture is corner, and `slice_width` how large that prints.
- {image: frame.svg, slice: 25%, slice_width: 4, width: 14}
- {image: frame.svg, slice: 25%, slice_width: 4, x: 17}
- {text: Any size, style: title, size: 14, x: 17, color: sea}
