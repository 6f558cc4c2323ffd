# The sword in the stone, under a red sun.
- {rect: "linear-gradient(#7c1c30, #e2633a 45%, #ffd27a 72%)"}
- {ellipse: "#ffe9ad", side: 22, cx: 19, cy: 25}
- {path: "M0 31Q8 26 17 32T36 29V47H0z", fill: "#b04a3a"}
- {icon: gi_pine_tree, side: "{{ s }}", cx: "{{ at }}", bottom: 10, color: "#5e1a24",
   for: "s, at in [[19, 1], [11, 8], [23, 36]]"}
- {path: "M0 36Q18 33 36 36V47H0z", fill: "#43141e"}
- {icon: gi_deer, side: 8, x: 24, y: 27, color: "#43141e"}
- {use: prize, with: {charge: blade}, side: 30, cx: 19, cy: 23, rotate: 180}
- {path: "M7 47l3-9 5-4.5h8l5 5 3 8.5z", fill: "#8c8793", stroke: ink, stroke_width: 0.3}
- {path: "M23 33.5l5 5 3 8.5H20l3-7z", fill: "#5d5866"}
