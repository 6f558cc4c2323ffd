# The two sides of a chip.
sun:
  - {polygon: 14, star: 0.66}
  - {ellipse: current, inset: 6.4, stroke: ivory, stroke_width: 1}
moon: M14.5 1.8A10.5 10.5 0 1 0 22.3 15 8.3 8.3 0 0 1 14.5 1.8z
up:
  - {ellipse: ivory, inset: 1, stroke: brass, stroke_width: 0.9}
  - {polygon: 10, star: 0.6, inset: 3, fill: brass}
down:
  - {ellipse: night, inset: 1, stroke: gold, stroke_width: 1.2}
  - {icon: moon, inset: 5, color: ivory}

# What is won and lost.
chip:
  - {ellipse: wine, inset: 0.5}
  - {ellipse: none, inset: 2.9, stroke: ivory, stroke_width: 3, dash: [3.2, 4.97]}
  - {ellipse: ivory, inset: 7}
card:
  width: 19
  layout:
    - {rect: ivory, inset: 1, radius: 2, stroke: baize, stroke_width: 1.8}
    - {polygon: "9.5,5.5 14.3,12 9.5,18.5 4.7,12", fill: baize}
spark: M12 0q1.7 10.3 12 12-10.3 1.7-12 12Q10.3 13.7 0 12 10.3 10.3 12 0z
use:
  - {rect: gold 55%, inset: 1.5, radius: 2, stroke: brass, stroke_width: 1.4}
  - {icon: spark, inset: 4, color: ink}
trade: M2 5.5h13V2l7 5-7 5V8.5H2zM22 15.5H9V12l-7 5 7 5v-3.5h13z
grave: M5 20V9a7 7 0 0 1 14 0v11zM11 6v2.5H8.5v2H11V16h2v-5.5h2.5v-2H13V6zM2.5 21h19v2h-19z

# The power-ups.
scale:
  - {path: "M11.2 4h1.6v15.5l4.7 1.7V23h-11v-1.8l4.7-1.7z"}
  - {path: "M3.5 5.2Q12 2.8 20.5 5.2v1.3Q12 4.7 3.5 6.5z"}
  - {ellipse: current, side: 3, cx: 12, cy: 2.5}
  - {path: "M.8 14.5 4.5 6l3.7 8.5M15.8 14.5 19.5 6l3.7 8.5", stroke: current, stroke_width: 0.7}
  - {path: "M0 14.3h9a4.7 4.2 0 0 1-9 0zM15 14.3h9a4.7 4.2 0 0 1-9 0z"}
shield: M12 .5Q16.5 3.2 21.5 3v8C21.5 17 17 21.5 12 23.8 7 21.5 2.5 17 2.5 11V3Q7.5 3.2 12 .5zM10.6 5v4H6.5v2.8h4.1V19h2.8v-7.2h4.1V9h-4.1V5z
skull: >-
  M12 1C6 1 2.5 5 2.5 10c0 3 1 5.5 3.8 7v4.5Q6.3 23 8 23h1v-3h1.3v3h3.4v-3H15v3h1q1.7 0 1.7-1.5V17
  c2.8-1.5 3.8-4 3.8-7 0-5-3.5-9-9.5-9zM5.2 11.3a2.7 2.7 0 1 0 5.4 0 2.7 2.7 0 1 0-5.4 0z
  M13.4 11.3a2.7 2.7 0 1 0 5.4 0 2.7 2.7 0 1 0-5.4 0zM12 14l-1.6 3.3h3.2z
bandage:
  - rotate: -45
    path: >-
      M7 7H3a5 5 0 0 0 0 10h4zM17 7h4a5 5 0 0 1 0 10h-4zM8 7h8v10H8zM11 9v2H9v2h2v2h2v-2h2v-2h-2V9z
      M3.5 9.5h1.3v1.3H3.5zM3.5 13.2h1.3v1.3H3.5zM.7 11.35H2v1.3H.7z
      M19.2 9.5h1.3v1.3h-1.3zM19.2 13.2h1.3v1.3h-1.3zM22 11.35h1.3v1.3H22z

# The Armoury's wall.
bricks: M0 .5h23v11H0zM0 12.5h11v11H0zM12 12.5h12v11H12z

# The prizes on the cards.
key:
  - {ellipse: none, side: 7.5, cx: 12, cy: 5, stroke: current, stroke_width: 2.2}
  - {path: "M10.8 9h2.4v1.5h1.6V12h-1.6v4.5H19v2h-2.5v1.7H19v2h-5.8V24h-2.4V12H9.2v-1.5h1.6z"}
anchor:
  - {ellipse: none, side: 3.8, cx: 12, cy: 2.8, stroke: current, stroke_width: 1.4}
  - path: >-
      M11 4.7h2V7h4.5v2H13v11q4.5-.5 6-4.2L17 15l5-3 .7 5.7-1.7-1Q19 22 14 22.6L12 24l-2-1.4Q5 22 3 16.7
      l-1.7 1L2 12l5 3-2 .8q1.5 3.7 6 4.2V9H6.5V7H11z
blade:
  - {path: "M12-1l2.2 3.5-.4 12.7h-3.6L9.8 2.5zM11.75 3v11h.5V3z"}
  - {path: "M5.5 14.5Q12 17.3 18.5 14.5V17q-2.7 1-5.4 1.1V22h-2.2v-3.9Q8.2 18 5.5 17z"}
  - {ellipse: current, side: 3.4, cx: 12, cy: 23}
tower: >-
  M4.5 1h3.3v2.6h2.5V1h3.4v2.6h2.5V1h3.3v6L17 9l.8 11H20v3h-5.5v-4.5a2.5 2.5 0 0 0-5 0V23H4v-3h2.2L7 9 4.5 7z
  M11 13h2V9.5a1 1 0 0 0-2 0z
chalice: >-
  M4.5 1.5h15v1.8h-15zM4.8 4.2h14.4Q19 12 13.2 13.5v1.3q2 1.2 0 2.4V19q1 1.8 4.8 2.3V23H6v-1.7q3.8-.5 4.8-2.3
  v-1.8q-2-1.2 0-2.4v-1.3Q5 12 4.8 4.2zM12 6l-1.7 2.3 1.7 2.3 1.7-2.3z
lily: >-
  M12 0c5 5 3 8.5 1.2 14h-2.4C9 8.5 7 5 12 0zM14.2 14c1-8 9-8.5 9-2.8 0 2.8-2.5 4.2-4.3 3.3 1.8-3.2-2-4.5-3-.5z
  M9.8 14C8.8 6 .8 5.5.8 11.2c0 2.8 2.5 4.2 4.3 3.3-1.8-3.2 2-4.5 3-.5zM7 14.8h10v1.9H7z
  M11 17.5h2q2 3.5-1 6.5-3-3-1-6.5zM14.2 17.5h1.6q.7 2 2.7 1.7-3 3.3-4.3-1.7zM9.8 17.5H8.2q-.7 2-2.7 1.7 3 3.3 4.3-1.7z
mullet:
  - {polygon: 7, star: 0.45, inset: -0.5}
crown:
  - {path: "M1.5 7.5 7.5 12 12 4l4.5 8 6-4.5L20 18H4zM12 11.5l-1.5 2.2 1.5 2.2 1.5-2.2zM4 19h16v2.5H4z"}
  - {ellipse: current, side: 3, cx: "{{ 1.5 + 10.5 * n }}", cy: "{{ 3 if n == 1 else 6.5 }}", for: n in range(3)}
