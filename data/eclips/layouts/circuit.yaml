# Wires that end in solder pads, in the colour `wire`. They scale with their box.
- view: [60, 20]
  stroke: "{{ wire }}"
  stroke_width: 0.45
  path: >-
    M60 3H41l-4 4H24M60 8H45l-4 4H12M60 13H50l-4 4H30M34 12l-3-3M52 3l-2-2H33
    M24 7a1 1 0 1 0-2 0 1 1 0 0 0 2 0M12 12a1 1 0 1 0-2 0 1 1 0 0 0 2 0
    M30 17a1 1 0 1 0-2 0 1 1 0 0 0 2 0M33 1a.8 .8 0 1 0-1.6 0 .8 .8 0 0 0 1.6 0
