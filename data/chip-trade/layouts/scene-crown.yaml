# Sunrise over the palace.
- {rect: "radial-gradient(circle at 50% 55%, #fff0bd, #ee8f52 45%, #7d1a50)"}
- {use: rays, with: {hue: white}, side: 84, cx: 18, cy: 24}
- {path: "M0 37l7-7 6 5h10l7-6 6 7V47H0z", fill: "#b04a62"}
- {icon: gi_white_tower, side: 13, cx: "{{ at }}", bottom: 3, color: "#54103a", for: "at in [8, 28]"}
- {icon: gi_medieval_gate, side: 16, cx: 18, bottom: 3, color: "#54103a"}
- {path: "M0 42Q18 45 36 42V47H0z", fill: "#38092a"}
- {path: "M16.5 43h3l3 4h-9z", fill: gold}
- {use: prize, with: {charge: crown}, side: 22, cx: 19, cy: 18.5}
