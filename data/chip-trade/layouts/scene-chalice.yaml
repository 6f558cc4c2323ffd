# An altar among ruins, at dusk.
- {rect: "linear-gradient(#34195a, #9a55a8 50%, #f7b9a6 78%)"}
- {use: rays, with: {hue: white}, side: 70, cx: 18, cy: 21}
- {path: "M0 34Q9 29 18 33T36 32V47H0z", fill: "#6f3c8c"}
- {icon: gi_ancient_columns, side: 19, x: -6, y: 20, color: "#2f1650"}
- {icon: gi_ancient_columns, side: 24, x: 21, y: 15, color: "#2f1650", flip: horizontal}
- {rect: "#2f1650", y: 37}
- {rect: "linear-gradient(#efe2f3, #9d83b3)", width: "{{ 16 + 7 * n }}", height: 3.4, cx: 18, y: "{{ 34 + 3.4 * n }}",
   for: n in range(4)}
- {use: prize, with: {charge: chalice}, side: 22, cx: 18, cy: 23}
- {icon: spark, color: white, side: "{{ s }}", cx: "{{ at }}", cy: "{{ down }}",
   for: "s, at, down in [[4, 20, 8], [2.4, 25, 5], [2, 16, 4], [2, 31, 9]]"}
