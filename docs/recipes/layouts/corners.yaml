# Corners one by one
# Clockwise from the top left. A `px` is 1/300 in, as in art made for print.
- {rect: sea, width: 16, radius: [8, 0]}
- {rect: coral, x: 19, width: 16, radius: [0, 0, 8, 8]}
- {rect: "#fb3c", x: 38, radius: [142px, 24px, 24px, 24px]}
