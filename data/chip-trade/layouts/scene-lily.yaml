# A pond in the evening mist.
- {rect: "linear-gradient(#4d9c8c, #e9f2c4 55%)"}
- {path: "M0 23Q8 17 17 22T36 20V30H0z", fill: "#86b88a"}
- {icon: gi_willow_tree, side: 23, x: 19, y: 4.5, color: "#24663f"}
- {rect: "linear-gradient(#9fd6c6, #14584e)", y: 27}
- {icon: gi_swan, side: 9, x: 26, y: 26.5, color: white, flip: horizontal}
- {ellipse: white / 20%, width: "{{ 8 * n }}", height: "{{ 2.2 * n }}", cx: 15, cy: 39, for: "n in [2, 3, 4]"}
- {ellipse: "#5aa850", width: "{{ s }}", height: "{{ s / 3.5 }}", cx: "{{ at }}", cy: "{{ down }}",
   for: "s, at, down in [[14, 15, 39], [8, 29, 43.5], [5, 22, 45.5]]"}
- {icon: gi_reed, side: 15, x: -4, bottom: -1, color: "#0d3a28"}
- {use: prize, with: {charge: lily}, side: 23, cx: 15, cy: 27}
