# One layout for every size
# All that is inside a group with `design_size` is written for that size, and scales with the piece.
# These cards are 60 × 30 mm, so this prints at twice what it says.
- design_size: 30mm x 15mm
  group:
    - {icon: gi_sailboat, side: 10, cy: 50%, color: sea}
    - {text: Sloop, style: title, size: 11, x: 11}
