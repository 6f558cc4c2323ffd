# A ship at rest, and the sea below it.
- {rect: "linear-gradient(#8fd0ee, #fdf3d2)", height: 18}
- {ellipse: white, side: 6, x: 28.5, y: 2}
- {icon: gi_galleon, side: 16, x: 14, y: 1.5, color: "#4a2d1a"}
- {path: "M0 16q3-2 6 0t6 0 6 0 6 0 6 0 6 0V47H0z", fill: "linear-gradient(#4fc0c4 30%, #0b3c58)"}
- {path: "M7 17h3L5 44H0zM15 17h3l2 27h-8zM26 17h3l7 22v5h-4z", fill: white / 13%}
- {icon: gi_dolphin, side: 8, x: 27, y: 19, color: "#0e4f66", flip: horizontal}
- {path: "M0 42Q9 38 19 42T36 40V47H0z", fill: "#c9b27a"}
- {icon: gi_high_grass, side: 10, cx: "{{ at }}", bottom: 1, color: "#0c4a3c", for: "at in [3, 33]"}
- {path: "M21 16.5Q18 18 18 23", stroke: ink, stroke_width: 0.7, dash: [0.5, 0.9]}
- {use: prize, with: {charge: anchor}, side: 22, cx: 17, cy: 33.5, rotate: 6}
- {ellipse: white / 35%, side: "{{ 2.2 - n * 0.4 }}", cx: "{{ 4 + n % 2 * 1.5 }}", cy: "{{ 22 + 3 * n }}",
   for: n in range(4)}
