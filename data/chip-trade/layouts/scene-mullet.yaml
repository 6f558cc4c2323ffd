# A caravan by night.
- {rect: "linear-gradient(#0f1230, #34448c 55%, #b58bb0 80%)"}
- {icon: spark, color: white, side: "{{ 1 + n % 3 * 0.5 }}", cx: "{{ n * 13.7 % 36 }}", cy: "{{ n * 8.3 % 31 }}",
   for: "n in range(1, 17)"}
- {use: rays, with: {hue: gold}, side: 46, cx: 21, cy: 19}
- {use: prize, with: {charge: mullet}, side: 21, cx: 21, cy: 19}
- {path: "M0 35Q10 31 20 36T36 33V47H0z", fill: "#d7b27c"}
- {path: "M0 42Q14 43 23 39T36 39V47H0z", fill: "#8a6552"}
- {icon: gi_camel, side: "{{ s }}", cx: "{{ at }}", bottom: "{{ up }}", color: night,
   for: "s, at, up in [[9, 7, 4], [7, 16, 5.2], [5.5, 23, 7]]"}
