# Each scene is 36 x 47 mm, and is painted from the sky to the foreground. Dawn at the gate.
- {rect: "linear-gradient(#5d8fd0, #c9d9ee 35%, #ffdfae 60%)"}
- {path: "M0 25l6-7 5 5 6-8 7 8 5-4 7 6V47H0z", fill: "#9aaed3"}
- {icon: gi_medieval_gate, side: 17, x: 17.5, y: 10.5, color: "#2f4778"}
- {path: "M0 31Q12 26 26 26.5T36 28V47H0z", fill: "linear-gradient(#9cc27a 55%, #35704a)"}
- {path: "M24.5 26.5h3C24 33 37 36 32 47H17C30 38 20 33 24.5 26.5z", fill: "#f3e0b0"}
- {icon: gi_pine_tree, side: "{{ s }}", cx: "{{ at }}", bottom: "{{ up }}", color: "#1f5238",
   for: "s, at, up in [[8, 2.5, 15], [7, 34, 16], [13, 35, 2]]"}
- {icon: gi_mounted_knight, side: 8, x: 22, y: 34, color: night}
- {use: prize, with: {charge: key}, side: 26, cx: 11.5, cy: 30, rotate: -14}
