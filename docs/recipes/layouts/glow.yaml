# A glow
# Any element casts its shadow from its true shape.
- {rect: ink, radius: 2}
- {icon: gi_lighthouse, side: 16, x: 4, cy: 50%, color: white, shadow: glow 2mm sun}
- {text: Beacon, style: title, x: 22, right: 2, color: white, shadow: glow 1.5mm deepskyblue}
