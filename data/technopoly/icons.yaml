# Signs, in the colour of the text.
robot: M12 .8a1.9 1.9 0 0 1 .9 3.6V7H19a2 2 0 0 1 2 2v2.5h2.3v6H21V20a2 2 0 0 1-2 2H5a2 2 0 0
  1-2-2v-2.5H.7v-6H3V9a2 2 0 0 1 2-2h6.1V4.4A1.9 1.9 0 0 1 12 .8zM6 12.6a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0
  -4.4 0zM13.6 12.6a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0 -4.4 0zM8 17.3h8V19H8z
object: M12 1l9 5-9 5-9-5zM2.3 7.5l8.9 5V23l-8.9-5zM21.7 7.5V18l-8.9 5V12.5z
waste: M9 1.5h6v2h6V6H3V3.5h6zM4.5 7.5h15L18 23H6zM8.3 10.5v9.5h1.6v-9.5zM14.1 10.5v9.5h1.6v-9.5z
cog: M10.09 3.47L10.47 0.6L13.53 0.6L13.91 3.47L16.68 4.62L18.98 2.86L21.14 5.02L19.38 7.32L20.53 10.09L23.4
  10.47L23.4 13.53L20.53 13.91L19.38 16.68L21.14 18.98L18.98 21.14L16.68 19.38L13.91 20.53L13.53 23.4L10.47
  23.4L10.09 20.53L7.32 19.38L5.02 21.14L2.86 18.98L4.62 16.68L3.47 13.91L0.6 13.53L0.6 10.47L3.47
  10.09L4.62 7.32L2.86 5.02L5.02 2.86L7.32 4.62zM8.2 12a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0 -7.6 0z
drop: M12 1l6.6 10.5a7.7 7.7 0 1 1-13.2 0z
bulb: M8.5 17c0-3-4-4.5-4-8.5a7.5 7.5 0 0 1 15 0c0 4-4 5.5-4 8.5zM8.5 18.3h7V21L13.5 23h-3l-2-2z
blast: M12 0.2L14.48 6L20.34 3.66L18 9.52L23.8 12L18 14.48L20.34 20.34L14.48 18L12 23.8L9.52 18L3.66 20.34L6
  14.48L0.2 12L6 9.52L3.66 3.66L9.52 6z
eye: M.5 12Q12-2.5 23.5 12 12 26.5 .5 12zM7 12a5 5 0 1 0 10 0a5 5 0 1 0 -10 0zM9.4 12a2.6 2.6 0 1 0 5.2 0a2.6
  2.6 0 1 0 -5.2 0z
d20: M12 7l5.5 9.3h-11zM11.4 1v4.4l-8.3.6zM12.6 1l8.3 5-8.3-.6zM2.7 7.2l8-.6-5.3 9zM21.3 7.2l-2.7
  8.4-5.3-9zM2.2 9.5l2.4 7.2-2.4 1zM21.8 9.5v8.2l-2.4-1zM6.8 17.5h10.4L12 23zM2.9 18.6l2.4-1 4.4 4.8zM21.1
  18.6l-6.8 3.8 4.4-4.8z
up: M12 1l10 11h-6v10H8V12H2z
level: M2 5h20v5H2zM2 14h20v5H2z
pencil: M2 22l1.4-6l4.6 4.6zM4.4 15L15 4.4L19.6 9L9 19.6zM16 3.4L18.4 1L23 5.6L20.6 8z
alert: M12 1l11.5 21H.5zM10.6 8l.4 7.5h2l.4-7.5zM10.7 17h2.6v2.6h-2.6z

# A whole Robot, like bot-cheer, in one of the poses of scenes/poses.yaml. It faces left.
bot(pose):
  - let: {look: "{{ tables.poses[pose] }}"}
    group:
      - {path: "{{ look.arms }}M10 18v5M14 18v5M12 1.5v10", stroke: ink, stroke_width: 1.9}
      - {path: "{{ look.arms }}M10 18v5M14 18v5M12 9v2", stroke: steel, stroke_width: 0.9}
      - {path: "M7 24q0-2.2 2.6-2.2h1.8V24zM12.6 24v-2.2h1.8q2.6 0 2.6 2.2zM6 5.4h12v3.2H6zM10.7 1.4a1.3 1.3 0 1 0 2.6 0
          a1.3 1.3 0 1 0-2.6 0z", fill: coral, stroke: ink, stroke_width: 0.5}
      - {path: "M9 3.5h6q2 0 2 2v3q0 2-2 2H9q-2 0-2-2v-3q0-2 2-2zM9 11.4h6q1.5 0 1.4 1.5l-.5 5q-.1 1.3-1.4 1.3h-5
          q-1.3 0-1.4-1.3l-.5-5q-.1-1.5 1.4-1.5z", fill: current, stroke: ink, stroke_width: 0.5}
      - {path: "M9 4.7h5.6q.9 0 .9.9v2.9q0 .9-.9.9H9q-.9 0-.9-.9V5.6q0-.9.9-.9zM9.6 13h4.2v2.8H9.6z",
         fill: cream, stroke: ink, stroke_width: 0.35}
      - {path: "{{ look.face }}M11.7 15.3l.9-1.4M10.2 17.5h3", stroke: ink, stroke_width: 0.5}

# Props for scenes/cards.yaml. Each stands on the foot of its canvas.
prop_crate:
  - {path: "M2 7l5-4h16l-5 4z", fill: brass, stroke: ink, stroke_width: 0.9}
  - {path: "M18 7l5-4v17l-5 4z", fill: rust, stroke: ink, stroke_width: 0.9}
  - {path: "M2 7h16v17H2z", fill: wood, stroke: ink, stroke_width: 0.9}
  - {path: "M4.5 9.5h11v12h-11zM4.5 21.5l11-12", stroke: ink, stroke_width: 0.9}
prop_barrel:
  - {path: "M4.5 2h15v21h-15z", fill: coral, stroke: ink, stroke_width: 0.9}
  - {path: "M3.5 .8h17V3h-17zM3.5 21.8h17V24h-17z", fill: steel, stroke: ink, stroke_width: 0.9}
  - {path: "M12 6l3.3 6a3.9 3.9 0 1 1-6.6 0z", fill: brass, stroke: ink, stroke_width: 0.9}
prop_engine:
  - {path: "M16 1h4v9h-4zM3 21h4v3H3zM17 21h4v3h-4z", fill: steel, stroke: ink, stroke_width: 0.6}
  - {path: "M15 0h6v2h-6z", fill: coral, stroke: ink, stroke_width: 0.6}
  - {path: "M5 7h14q4 0 4 4v11H1V11q0-4 4-4z", fill: azure, stroke: ink, stroke_width: 0.6}
  - {path: "M13.9 13.5L15.4 13.7L15.4 15.3L13.9 15.5L13.4 16.9L14.3 18.1L13.1 19.3L11.9 18.4L10.5 18.9L10.3 20.4L8.7
      20.4L8.5 18.9L7.1 18.4L5.9 19.3L4.7 18.1L5.6 16.9L5.1 15.5L3.6 15.3L3.6 13.7L5.1 13.5L5.6 12.1L4.7
      10.9L5.9 9.7L7.1 10.6L8.5 10.1L8.7 8.6L10.3 8.6L10.5 10.1L11.9 10.6L13.1 9.7L14.3 10.9L13.4 12.1z",
     fill: brass, stroke: ink, stroke_width: 0.6}
  - {path: "M7.7 14.5a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0 -3.6 0zM17.2 12a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0 -3.6
      0zM17.5 16.5h3v3h-3z",
     fill: paper, stroke: ink, stroke_width: 0.6}
prop_timer:
  - {path: "M9 16h6l2 8H7z", fill: coral, stroke: ink, stroke_width: 0.6}
  - {path: "M3 9.5a9 9 0 1 0 18 0a9 9 0 1 0 -18 0z", fill: azure, stroke: ink, stroke_width: 0.6}
  - {path: "M5 9.5a7 7 0 1 0 14 0a7 7 0 1 0 -14 0z", fill: paper, stroke: ink, stroke_width: 0.6}
  - {path: "M12 4.5v5l3.4 2", stroke: ink, stroke_width: 0.6}
prop_flame:
  - {path: "M12 1q1 6 5 9t3 7q-1 7-8 7t-8-7q0-4 3-7q0 3 2 3q-1-7 3-12z", fill: coral, stroke: ink, stroke_width: 0.9}
  - {path: "M12 12q5 5 4 8t-4 4q-4-1-4-4t4-8z", fill: brass, stroke: ink, stroke_width: 0.9}
prop_puff:
  - {path: "M5 23a4.5 4.5 0 0 1 0-9a6.5 6.5 0 0 1 12.5-1a5 5 0 0 1 1.5 10z",
     fill: paper, stroke: ink, stroke_width: 0.9}
prop_rock:
  - {path: "M1 24l3-9l7-4l8 3l4 10z", fill: steel, stroke: ink, stroke_width: 0.9}
  - {path: "M11 11l2 7l-4 6M13 18l6-4", stroke: ink, stroke_width: 0.9}
prop_tree:
  - {path: "M10.7 14h2.6v10h-2.6z", fill: wood, stroke: ink, stroke_width: 0.9}
  - {path: "M7 17a4.6 4.6 0 0 1-1-9a6 6 0 1 1 12 0a4.6 4.6 0 0 1-1 9z", fill: leaf, stroke: ink, stroke_width: 0.9}
prop_spark:
  - {path: "M12 1q1.5 9.5 11 11q-9.5 1.5-11 11q-1.5-9.5-11-11q9.5-1.5 11-11z",
     fill: brass, stroke: ink, stroke_width: 0.9}
prop_badge:
  - {path: "M12 1l3.2 7.4l8 .8l-6 5.4l1.7 7.9l-6.9-4.1l-6.9 4.1l1.7-7.9l-6-5.4l8-.8z",
     fill: brass, stroke: ink, stroke_width: 0.9}
prop_wheel:
  - {path: "M20.9 9.9L23.9 10.3L23.9 13.7L20.9 14.1L19.7 16.8L21.6 19.2L19.2 21.6L16.8 19.7L14.1 20.9L13.7 23.9L10.3
      23.9L9.9 20.9L7.2 19.7L4.8 21.6L2.4 19.2L4.3 16.8L3.1 14.1L0.1 13.7L0.1 10.3L3.1 9.9L4.3 7.2L2.4 4.8L4.8
      2.4L7.2 4.3L9.9 3.1L10.3 0.1L13.7 0.1L14.1 3.1L16.8 4.3L19.2 2.4L21.6 4.8L19.7 7.2z",
     fill: steel, stroke: ink, stroke_width: 0.9}
  - {path: "M8 12a4 4 0 1 0 8 0a4 4 0 1 0 -8 0z", fill: paper, stroke: ink, stroke_width: 0.9}
prop_pipe:
  - {path: "M0 20.8h24v2.4H0z", fill: steel, stroke: ink, stroke_width: 0.6}
  - {path: "M5 20h1.5v4H5zM17.5 20H19v4h-1.5z", fill: brass, stroke: ink, stroke_width: 0.6}

# The subject of each picture in art/, as vectors.
prop_analyser:
  - group:
      - {path: "M15 17l2-2 6 6-2 2z", fill: ink, stroke: ink, stroke_width: 0.5}
      - {path: "M1.5 10a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0 -17 0z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M9.1 5.9L9.3 4.5L10.7 4.5L10.9 5.9L12.2 6.5L13.3 5.6L14.4 6.7L13.5 7.8L14.1 9.1L15.4 9.3L15.4
          10.7L14.1 10.9L13.5 12.2L14.4 13.3L13.3 14.4L12.2 13.5L10.9 14.1L10.7 15.4L9.3 15.4L9.1 14.1L7.8
          13.5L6.7 14.4L5.6 13.3L6.5 12.2L5.9 10.9L4.5 10.7L4.5 9.3L5.9 9.1L6.5 7.8L5.6 6.7L6.7 5.6L7.8 6.5z",
         fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M8.3 10a1.6 1.6 0 1 0 3.3 0a1.6 1.6 0 1 0 -3.3 0z", fill: paper, stroke: ink, stroke_width: 0.5}
    y: 1.0
prop_attacker:
  - group:
      - {path: "M21 4L22.5 7.4L25.9 6.0L24.6 9.5L28 11L24.6 12.5L25.9 15.9L22.5 14.6L21 18L19.5 14.6L16.1 15.9L17.4
          12.5L14 11L17.4 9.5L16.1 6.0L19.5 7.4z",
         fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M-3 12h2l2-4 3 8 3-8 2 4h2", stroke: ink, stroke_width: 0.5}
      - {path: "M11 8q2-3 7-2 4 1 4 6t-5 5h-6z", fill: azure, stroke: ink, stroke_width: 0.5}
      - {path: "M9 7.5h2.5v10h-2.5z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M14 13.5h4", stroke: ink, stroke_width: 0.5}
    y: 6.0
prop_automatic:
  - group:
      - {path: "M14 12h6v2h-6z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M17.8 9.6a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0 -6.4 0zM17.8 16.4a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0 -6.4
          0z",
         fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M19.9 9.6a1.1 1.1 0 1 0 2.2 0a1.1 1.1 0 1 0 -2.2 0zM19.9 16.4a1.1 1.1 0 1 0 2.2 0a1.1 1.1 0 1 0 -2.2
          0z",
         fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M7 7.8v-2.6", stroke: ink, stroke_width: 0.5}
      - {path: "M5.7 4.2a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0 -2.6 0z", fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M-1.1 11.1h16.2v3.9h-16.2z", fill: leaf, stroke: ink, stroke_width: 0.5}
      - {path: "M0.5 7.8h13v10.4h-13z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M3.2 12.2a0.8 0.8 0 1 0 1.7 0a0.8 0.8 0 1 0 -1.7 0z", fill: ink, stroke: ink, stroke_width: 0.5}
      - {path: "M9.1 12.2a0.8 0.8 0 1 0 1.7 0a0.8 0.8 0 1 0 -1.7 0z", fill: ink, stroke: ink, stroke_width: 0.5}
      - {path: "M4.4 15.7h5.2", stroke: ink, stroke_width: 0.5}
    y: 4.4
prop_convertor:
  - group:
      - {path: "M-3.7 9L1.5 12L6.7 9L6.7 15L1.5 18L-3.7 15z", fill: azure, stroke: ink, stroke_width: 0.5}
      - {path: "M1.5 6L6.7 9L1.5 12L-3.7 9z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M1.5 12v6", stroke: ink, stroke_width: 0.5}
      - {path: "M8.8 11h3.4v-1.8l3 2.8-3 2.8v-1.8h-3.4z", fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M19 7L26 7L28.5 11L22.5 18.5L16.5 11z", fill: azure, stroke: ink, stroke_width: 0.5}
      - {path: "M16.5 11h12M20.5 11l2 7.5 2-7.5", stroke: ink, stroke_width: 0.5}
    y: 5.5
prop_copier:
  - group:
      - {path: "M1 1.5h15v15h-15z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M7.7 5.3L7.8 4.0L9.2 4.0L9.3 5.3L10.5 5.8L11.5 5.0L12.5 6.0L11.7 7.0L12.2 8.2L13.5 8.3L13.5 9.7L12.2
          9.8L11.7 11.0L12.5 12.0L11.5 13.0L10.5 12.2L9.3 12.7L9.2 14.0L7.8 14.0L7.7 12.7L6.5 12.2L5.5
          13.0L4.5 12.0L5.3 11.0L4.8 9.8L3.5 9.7L3.5 8.3L4.8 8.2L5.3 7.0L4.5 6.0L5.5 5.0L6.5 5.8z",
         fill: azure, stroke: ink, stroke_width: 0.5}
      - {path: "M7 9a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0 -3 0z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M9 8h15v15h-15z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M15.7 11.8L15.8 10.5L17.2 10.5L17.3 11.8L18.5 12.3L19.5 11.5L20.5 12.5L19.7 13.5L20.2 14.7L21.5
          14.8L21.5 16.2L20.2 16.3L19.7 17.5L20.5 18.5L19.5 19.5L18.5 18.7L17.3 19.2L17.2 20.5L15.8 20.5L15.7
          19.2L14.5 18.7L13.5 19.5L12.5 18.5L13.3 17.5L12.8 16.3L11.5 16.2L11.5 14.8L12.8 14.7L13.3 13.5L12.5
          12.5L13.5 11.5L14.5 12.3z",
         fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M15 15.5a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0 -3 0z", fill: paper, stroke: ink, stroke_width: 0.5}
    y: 1.0
prop_destroyer:
  - group:
      - {path: "M20 0L20.9 2.2L23.2 1.3L22.3 3.5L24.5 4.5L22.3 5.5L23.2 7.7L20.9 6.8L20 9L19.1 6.8L16.8 7.7L17.7
          5.5L15.5 4.5L17.7 3.5L16.8 1.3L19.1 2.2z",
         fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M14 10l5-5", stroke: ink, stroke_width: 0.5}
      - {path: "M12 7.5l2-2 4 4-2 2z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M2 14.5a8 8 0 1 0 16 0a8 8 0 1 0 -16 0z", fill: azure, stroke: ink, stroke_width: 0.5}
      - {path: "M5 14a5 5 0 0 1 4-4.5", stroke: ink, stroke_width: 0.5}
    y: 1.5
prop_ecological:
  - group:
      - {path: "M5 18C1 8 11 3 22 3c0 11-5 19-17 15z", fill: leaf, stroke: ink, stroke_width: 0.5}
      - {path: "M2 22 17 8M9 15.5V10M12 12.7l5 .3", stroke: ink, stroke_width: 0.5}
    y: 2.0
prop_elaborate:
  - group:
      - {path: "M4.8 10.8L5.1 9.1L6.9 9.1L7.2 10.8L8.8 11.5L10.2 10.4L11.6 11.8L10.5 13.2L11.2 14.8L12.9 15.1L12.9
          16.9L11.2 17.2L10.5 18.9L11.6 20.2L10.2 21.6L8.8 20.5L7.2 21.2L6.9 22.9L5.1 22.9L4.8 21.2L3.1
          20.5L1.8 21.6L0.4 20.2L1.5 18.9L0.8 17.2L-0.9 16.9L-0.9 15.1L0.8 14.8L1.5 13.2L0.4 11.8L1.8 10.4L3.1
          11.5z",
         fill: coral, stroke: ink, stroke_width: 0.5}
      - {path: "M3.9 16a2.1 2.1 0 1 0 4.2 0a2.1 2.1 0 1 0 -4.2 0z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M14.0 2.5L14.2 1.1L15.8 1.1L16.0 2.5L17.4 3.1L18.6 2.2L19.8 3.4L18.9 4.6L19.4 6.0L20.9 6.2L20.9
          7.8L19.4 8.0L18.9 9.4L19.8 10.6L18.6 11.8L17.4 10.8L16.0 11.4L15.8 12.9L14.2 12.9L14.0 11.4L12.6
          10.8L11.4 11.8L10.2 10.6L11.2 9.4L10.6 8.0L9.1 7.8L9.1 6.2L10.6 6.0L11.2 4.6L10.2 3.4L11.4 2.2L12.6
          3.1z",
         fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M13.2 7a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0 -3.6 0z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M19.2 13.8L19.3 12.5L20.7 12.5L20.8 13.8L22.0 14.3L23.0 13.5L24.0 14.5L23.2 15.5L23.7 16.7L25.0
          16.8L25.0 18.2L23.7 18.3L23.2 19.5L24.0 20.5L23.0 21.5L22.0 20.7L20.8 21.2L20.7 22.5L19.3 22.5L19.2
          21.2L18.0 20.7L17.0 21.5L16.0 20.5L16.8 19.5L16.3 18.3L15.0 18.2L15.0 16.8L16.3 16.7L16.8 15.5L16.0
          14.5L17.0 13.5L18.0 14.3z",
         fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M18.5 17.5a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0 -3 0z", fill: paper, stroke: ink, stroke_width: 0.5}
    y: 1.1
prop_evaporating:
  - group:
      - {path: "M2 16h20l-3 6H5z", fill: coral, stroke: ink, stroke_width: 0.5}
      - {path: "M7 13c-4-4 4-6 0-10M12 13c-4-5 4-7 0-12M17 13c-4-4 4-6 0-10", stroke: ink, stroke_width: 0.5}
    y: 2.0
prop_fixed:
  - group:
      - {path: "M10.8 6h2.4v13q4-.5 5.5-4H17l3.5-3 2.5 4h-1.7Q19 22 12 23 5 22 2.7 16H1l2.5-4L7 15H5.3q1.5 3.5 5.5
          4z",
         fill: steel, stroke: ink, stroke_width: 0.5}
      - {path: "M7 8h10v2h-10z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M9.3 3.8a2.7 2.7 0 1 0 5.4 0a2.7 2.7 0 1 0 -5.4 0z", fill: brass, stroke: ink, stroke_width: 0.5}
    y: 1.0
prop_flawed:
  - group:
      - {path: "M3 1.5h13l5 5v16H3z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M16 1.5v5h5", stroke: ink, stroke_width: 0.5}
      - {path: "M6 10l2-2 4 4 4-4 2 2-4 4 4 4-2 2-4-4-4 4-2-2 4-4z", fill: coral, stroke: ink, stroke_width: 0.5}
    y: 1.5
prop_fragile:
  - group:
      - {path: "M5.5 1.5h13C20 10 16 13 13 14v6l4.5 2.5h-11L11 20v-6C8 13 4 10 5.5 1.5z",
         fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M11 1.5l-1.5 4 3 1-1 4 4-5-2.5-1 1.5-3z", fill: coral, stroke: ink, stroke_width: 0.5}
    y: 1.5
prop_hazardous:
  - group:
      - {path: "M12 1 25 22H-1z", fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M12 13.3v-1.6", stroke: ink, stroke_width: 0.5}
      - {path: "M11.2 11.1a0.8 0.8 0 1 0 1.6 0a0.8 0.8 0 1 0 -1.6 0z", fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M7 15.3h10v2.4h-10z", fill: coral, stroke: ink, stroke_width: 0.5}
      - {path: "M8 13.3h8v6.4h-8z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M9.5 15.3l1.4 1.4m0 -1.4l-1.4 1.4", stroke: ink, stroke_width: 0.5}
      - {path: "M13.1 15.3l1.4 1.4m0 -1.4l-1.4 1.4", stroke: ink, stroke_width: 0.5}
      - {path: "M10.4 18.2h3.2", stroke: ink, stroke_width: 0.5}
    y: 2.0
prop_high_maintenance:
  - group:
      - {path: "M1 13h13l11-6 1 1.2L15 21H3z", fill: coral, stroke: ink, stroke_width: 0.5}
      - {path: "M5 13v-3h6v3z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M8 10V6M5 6h6M1 13q-5 0-3 4 1 2 4.5 2", stroke: ink, stroke_width: 0.5}
      - {path: "M25.5 12l1.8 3a2 2 0 1 1-3.6 0z", fill: brass, stroke: ink, stroke_width: 0.5}
    y: 3.0
prop_illegal:
  - group:
      - {path: "M12 8.7v-2.4", stroke: ink, stroke_width: 0.5}
      - {path: "M10.8 5.4a1.2 1.2 0 1 0 2.4 0a1.2 1.2 0 1 0 -2.4 0z", fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M4.5 11.7h15v3.6h-15z", fill: coral, stroke: ink, stroke_width: 0.5}
      - {path: "M6 8.7h12v9.6h-12z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M8.5 12.8a0.8 0.8 0 1 0 1.6 0a0.8 0.8 0 1 0 -1.6 0z", fill: ink, stroke: ink, stroke_width: 0.5}
      - {path: "M13.9 12.8a0.8 0.8 0 1 0 1.6 0a0.8 0.8 0 1 0 -1.6 0z", fill: ink, stroke: ink, stroke_width: 0.5}
      - {path: "M9.6 16.0h4.8", stroke: ink, stroke_width: 0.5}
      - {path: "M2 2v20M7 2v20M12 2v20M17 2v20M22 2v20", stroke: ink, stroke_width: 0.5}
      - {path: "M0 1h24v2h-24zM0 21h24v2h-24z", fill: coral, stroke: ink, stroke_width: 0.5}
    y: 1.0
prop_inert:
  - group:
      - {path: "M1 21l2-9 7-5 8 3 4 11z", fill: coral, stroke: ink, stroke_width: 0.5}
      - {path: "M10 7l1 7-4 7M11 14l7-4", stroke: ink, stroke_width: 0.5}
      - {path: "M19 4h3l-3 3h3M23.5 1h4l-4 4h4", stroke: ink, stroke_width: 0.5}
    y: 3.0
prop_invulnerable:
  - group:
      - {path: "M12 1.5 21 5v7c0 5-4 9-9 11-5-2-9-6-9-11V5z", fill: leaf, stroke: ink, stroke_width: 0.5}
      - {path: "M12 6.5L13.4 10L17.2 10.3L14.3 12.8L15.2 16.4L12 14.5L8.8 16.4L9.7 12.8L6.8 10.3L10.6 10z",
         fill: brass, stroke: ink, stroke_width: 0.5}
    y: 1.0
prop_liberator:
  - group:
      - {path: "M13 3H7a9 9 0 0 0 0 18h6v-5H7a4 4 0 0 1 0-8h6z", fill: azure, stroke: ink, stroke_width: 0.5}
      - {path: "M10 3h4v5h-4zM10 16h4v5h-4z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M16 8l1.5 1M15 12h2M16 16l1.5-1", stroke: ink, stroke_width: 0.5}
      - {path: "M19.1 9.8L23 12L26.9 9.8L26.9 14.2L23 16.5L19.1 14.2z", fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M23 7.5L26.9 9.8L23 12L19.1 9.8z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M23 12v4.5", stroke: ink, stroke_width: 0.5}
    y: 3.0
prop_limited:
  - group:
      - {path: "M6 3h12c0 6-4.5 7-4.5 9s4.5 3 4.5 9H6c0-6 4.5-7 4.5-9S6 9 6 3z",
         fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M7 21l5-5 5 5zM8.5 8h7L12 11.5z", fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M4 1h16v2.2h-16zM4 20.8h16v2.2h-16z", fill: coral, stroke: ink, stroke_width: 0.5}
    y: 1.0
prop_manipulator:
  - group:
      - {path: "M5 20 3 8l3-1 4 13zM5 4.5l12 1v3l-12 1z", fill: azure, stroke: ink, stroke_width: 0.5}
      - {path: "M1 20h13v3h-13z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M2 7a3 3 0 1 0 6 0a3 3 0 1 0 -6 0z", fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M17 8l-3.5 4 1.5 4M18 8l4.5 4-1.5 4", stroke: ink, stroke_width: 0.5}
      - {path: "M15.5 7a2 2 0 1 0 4 0a2 2 0 1 0 -4 0z", fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M15.4 17L18 18.5L20.6 17L20.6 20L18 21.5L15.4 20z", fill: azure, stroke: ink, stroke_width: 0.5}
      - {path: "M18 15.5L20.6 17L18 18.5L15.4 17z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M18 18.5v3", stroke: ink, stroke_width: 0.5}
    y: 1.0
prop_miner:
  - group:
      - {path: "M1 20 15 5l2 2L3 22z", fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M5 3q16-3 17 15Q17 7 5 3z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M10 23l2-5 4-1.5 3.5 3.5v3z", fill: azure, stroke: ink, stroke_width: 0.5}
    y: 1.0
prop_monitor:
  - group:
      - {path: "M-1 12Q12-3 25 12 12 27-1 12z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M6.5 12a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0 -11 0z", fill: azure, stroke: ink, stroke_width: 0.5}
      - {path: "M9.8 12a2.2 2.2 0 1 0 4.4 0a2.2 2.2 0 1 0 -4.4 0z", fill: ink, stroke: ink, stroke_width: 0.5}
    y: 4.5
prop_mysterious:
  - group:
      - {path: "M2 2h20v20h-20z", fill: steel, stroke: ink, stroke_width: 0.5}
      - {path: "M4.5 4.5h15v15h-15z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M9 10a3 3 0 1 1 4.5 2.6Q12 13.4 12 14.5", stroke: ink, stroke_width: 0.5}
      - {path: "M11.5 17a0.5 0.5 0 1 0 1 0a0.5 0.5 0 1 0 -1 0z", fill: ink, stroke: ink, stroke_width: 0.5}
    y: 2.0
prop_noisy:
  - group:
      - {path: "M5 9l9-6v18l-9-6z", fill: coral, stroke: ink, stroke_width: 0.5}
      - {path: "M0 9h5v6h-5z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M17 9q2 3 0 6M20 6q4 6 0 12M23 3q6 9 0 18", stroke: ink, stroke_width: 0.5}
    y: 3.0
prop_one_shot:
  - group:
      - {path: "M1 21l13-12 1.8 2L2.8 23z", fill: coral, stroke: ink, stroke_width: 0.5}
      - {path: "M13 10c-2-4 2-5 3-10 8 5 7 13 1 13q-3 0-4-3z", fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M14.5 9.5a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0 -3 0z", fill: ink, stroke: ink, stroke_width: 0.5}
    y: 1.0
prop_plentiful:
  - group:
      - {path: "M0.3 11.8L6 15L11.7 11.8L11.7 18.2L6 21.5L0.3 18.2z", fill: leaf, stroke: ink, stroke_width: 0.5}
      - {path: "M6 8.5L11.7 11.8L6 15L0.3 11.8z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M6 15v6.5", stroke: ink, stroke_width: 0.5}
      - {path: "M12.3 11.8L18 15L23.7 11.8L23.7 18.2L18 21.5L12.3 18.2z", fill: leaf, stroke: ink, stroke_width: 0.5}
      - {path: "M18 8.5L23.7 11.8L18 15L12.3 11.8z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M18 15v6.5", stroke: ink, stroke_width: 0.5}
      - {path: "M12 0.5L12.9 3.1L15.5 4L12.9 4.9L12 7.5L11.1 4.9L8.5 4L11.1 3.1z",
         fill: brass, stroke: ink, stroke_width: 0.5}
    y: 2.5
prop_pollutant:
  - group:
      - {path: "M9 20q4-3 9-1t8 2-8 2-9-3z", fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M1 8l16 3-2 10L-1 18z", fill: coral, stroke: ink, stroke_width: 0.5}
      - {path: "M5 8.8l-2 10M13 10.3l-2 10M20 15c-3-3 3-4 0-8M24 16c-3-3 3-4 0-8", stroke: ink, stroke_width: 0.5}
    y: 0.4
prop_polluting:
  - group:
      - {path: "M6 6a3 3 0 0 1 4-4q4-2.5 7 0a3.2 3.2 0 1 1 3 5q-3 2-6 0-3 1-4-1z",
         fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M2 23 3.5 9h4l.5 8 7-4v4l7-4v10z", fill: coral, stroke: ink, stroke_width: 0.5}
      - {path: "M10 19h3v2h-3zM16 19h3v2h-3z", fill: brass, stroke: ink, stroke_width: 0.5}
    y: 1.0
prop_protective:
  - group:
      - {path: "M0 11a12 10 0 0 1 24 0q-3-2.5-6 0-3-2.5-6 0-3-2.5-6 0-3-2.5-6 0z",
         fill: leaf, stroke: ink, stroke_width: 0.5}
      - {path: "M12 11v10q0 2-2 2", stroke: ink, stroke_width: 0.5}
      - {path: "M1.0 16.5L4.5 18.5L8.0 16.5L8.0 20.5L4.5 22.5L1.0 20.5z", fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M4.5 14.5L8.0 16.5L4.5 18.5L1.0 16.5z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M4.5 18.5v4", stroke: ink, stroke_width: 0.5}
      - {path: "M15.5 16.5L19 18.5L22.5 16.5L22.5 20.5L19 22.5L15.5 20.5z",
         fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M19 14.5L22.5 16.5L19 18.5L15.5 16.5z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M19 18.5v4", stroke: ink, stroke_width: 0.5}
    y: 1.0
prop_rapid_fire:
  - group:
      - {path: "M12.5 2L3.5 14L9.5 14L7.5 22L16.5 10L10.5 10z", fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M23.5 2L14.5 14L20.5 14L18.5 22L27.5 10L21.5 10z", fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M-3 7h6M-5 12h6M-3 17h6", stroke: ink, stroke_width: 0.5}
    y: 2.0
prop_researched:
  - group:
      - {path: "M12 6Q6 2 0 5v15q6-3 12 1 6-4 12-1V5q-6-3-12 1z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M12 6v15M3 9q3-1 6 .5M3 12.5q3-1 6 .5M3 16q3-1 6 .5", stroke: ink, stroke_width: 0.5}
      - {path: "M17.3 9.0L17.5 8.0L18.5 8.0L18.7 9.0L19.6 9.4L20.4 8.8L21.2 9.6L20.6 10.4L21.0 11.3L22.0 11.5L22.0
          12.5L21.0 12.7L20.6 13.6L21.2 14.4L20.4 15.2L19.6 14.6L18.7 15.0L18.5 16.0L17.5 16.0L17.3 15.0L16.4
          14.6L15.6 15.2L14.8 14.4L15.4 13.6L15.0 12.7L14.0 12.5L14.0 11.5L15.0 11.3L15.4 10.4L14.8 9.6L15.6
          8.8L16.4 9.4z",
         fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M16.8 12a1.2 1.2 0 1 0 2.4 0a1.2 1.2 0 1 0 -2.4 0z", fill: paper, stroke: ink, stroke_width: 0.5}
    y: 3.0
prop_researcher:
  - group:
      - {path: "M9 17c0-3-4-4-4-8a7 7 0 0 1 14 0c0 4-4 5-4 8z", fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M9 17h6v4h-6z", fill: azure, stroke: ink, stroke_width: 0.5}
      - {path: "M10.5 23h3M12 17v-6l-2-2m2 2 2-2M2 9h-3M22 9h3M3 3 1 1.5M21 3l2-1.5", stroke: ink, stroke_width: 0.5}
    y: 1.0
prop_retaliatory:
  - group:
      - {path: "M12 0.5L13.8 5.1L17.8 2.0L17.0 7.0L22.0 6.2L18.9 10.2L23.5 12L18.9 13.8L22.0 17.8L17.0 17.0L17.8
          22.0L13.8 18.9L12 23.5L10.2 18.9L6.2 22.0L7.0 17.0L2.0 17.8L5.1 13.8L0.5 12L5.1 10.2L2.0 6.2L7.0
          7.0L6.2 2.0L10.2 5.1z",
         fill: leaf, stroke: ink, stroke_width: 0.5}
      - {path: "M6 12a6 6 0 1 0 12 0a6 6 0 1 0 -12 0z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M8.5 9.5l2.3 1.5M15.5 9.5l-2.3 1.5M9.5 15q2.5-2 5 0", stroke: ink, stroke_width: 0.5}
    y: 0.5
prop_scavenger:
  - group:
      - {path: "M8.1 3.9L8.3 2.5L9.7 2.5L9.9 3.9L11.2 4.5L12.3 3.6L13.4 4.7L12.5 5.8L13.1 7.1L14.4 7.3L14.4 8.7L13.1
          8.9L12.5 10.2L13.4 11.3L12.3 12.4L11.2 11.5L9.9 12.1L9.7 13.4L8.3 13.4L8.1 12.1L6.8 11.5L5.7
          12.4L4.6 11.3L5.5 10.2L4.9 8.9L3.5 8.7L3.5 7.3L4.9 7.1L5.5 5.8L4.6 4.7L5.7 3.6L6.8 4.5z",
         fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M7.3 8a1.6 1.6 0 1 0 3.3 0a1.6 1.6 0 1 0 -3.3 0z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M14 11l4-9 3 1.5-3.5 8z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M4.5 12h15L18 23H6z", fill: azure, stroke: ink, stroke_width: 0.5}
      - {path: "M3 10h18v2.5h-18z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M9 15v5M12 15v5M15 15v5", stroke: ink, stroke_width: 0.5}
    y: 1.0
prop_slow:
  - group:
      - {path: "M-1 21q4-4 17-4l2-6q5-2 5 3 0 7-6 7z", fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M1.5 11a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0 -15 0z", fill: coral, stroke: ink, stroke_width: 0.5}
      - {path: "M9 11a1.5 1.5 0 0 1 3 0 3.5 3.5 0 0 1-7 0q0-4.5 5-4.5M19 10.5 18 6M22 11l2-4.5",
         stroke: ink, stroke_width: 0.5}
    y: 3.0
prop_synthesiser:
  - group:
      - {path: "M0 3h7V1h4v2h4q4 0 4 4v3h-5V8H0z", fill: azure, stroke: ink, stroke_width: 0.5}
      - {path: "M13 10h7v1.8h-7z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M16.5 14l2.7 4.5a3.1 3.1 0 1 1-5.4 0z", fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M4.2 12.3L4.3 11.0L5.7 11.0L5.8 12.3L7.0 12.8L8.0 12.0L9.0 13.0L8.2 14.0L8.7 15.2L10.0 15.3L10.0
          16.7L8.7 16.8L8.2 18.0L9.0 19.0L8.0 20.0L7.0 19.2L5.8 19.7L5.7 21.0L4.3 21.0L4.2 19.7L3.0 19.2L2.0
          20.0L1.0 19.0L1.8 18.0L1.3 16.8L0.0 16.7L0.0 15.3L1.3 15.2L1.8 14.0L1.0 13.0L2.0 12.0L3.0 12.8z",
         fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M3.5 16a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0 -3 0z", fill: paper, stroke: ink, stroke_width: 0.5}
    y: 0.9
prop_synthetic:
  - group:
      - {path: "M9.5 2h5v7l7 11q1 2-1.5 2H4q-2.5 0-1.5-2l7-11z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M6.3 14h11.4l3.8 6q1 2-1.5 2H4q-2.5 0-1.5-2z", fill: leaf, stroke: ink, stroke_width: 0.5}
      - {path: "M8 2h8", stroke: ink, stroke_width: 0.5}
      - {path: "M8.5 18a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0 -3 0zM13.5 17a1 1 0 1 0 2 0a1 1 0 1 0 -2 0z",
         fill: brass, stroke: ink, stroke_width: 0.5}
    y: 2.0
prop_transmitter:
  - group:
      - {path: "M12 9l5 14H7z", fill: azure, stroke: ink, stroke_width: 0.5}
      - {path: "M10 15l7 8M14 15l-7 8M7 3.5a7 7 0 0 0 0 9M17 3.5a7 7 0 0 1 0 9M4 1a11 11 0 0 0 0 14M20 1a11 11 0 0 1
          0 14",
         stroke: ink, stroke_width: 0.5}
      - {path: "M9.4 8a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0 -5.2 0z", fill: brass, stroke: ink, stroke_width: 0.5}
    y: 1.0
prop_unique:
  - group:
      - {path: "M4 18V9a8 8 0 0 1 16 0v9z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M2 18h20v4h-20z", fill: coral, stroke: ink, stroke_width: 0.5}
      - {path: "M12 6L13.3 9.2L16.8 9.4L14.1 11.7L14.9 15.1L12 13.2L9.1 15.1L9.9 11.7L7.2 9.4L10.7 9.2z",
         fill: brass, stroke: ink, stroke_width: 0.5}
    y: 2.0
prop_unpredictable:
  - group:
      - {path: "M12 1L21.5 6.5L21.5 17.5L12 23L2.5 17.5L2.5 6.5z", fill: coral, stroke: ink, stroke_width: 0.5}
      - {path: "M12 6l6 10H6z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M12 1v5L2.5 6.5 6 16l-3.5 1.5M12 6l9.5.5L18 16l3.5 1.5M6 16l6 7 6-7", stroke: ink, stroke_width: 0.5}
    y: 1.0
prop_unstable:
  - group:
      - {path: "M21 8h4v14h-4z", fill: coral, stroke: ink, stroke_width: 0.5}
      - {path: "M13 22l4.5-13 3.5 1.3L16.5 23z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M3 20l10-9 2.7 2.8L5.7 22.7z", fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M-1 23h28M3 12q2-5 7-6M1 8q2-3 5-4", stroke: ink, stroke_width: 0.5}
    y: 1.0
prop_unstoppable:
  - group:
      - {path: "M0 16h24a3 3 0 0 1 0 6H0a3 3 0 0 1 0-6z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M-0.7 19a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0 -1.4 0zM5.3 19a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0 -1.4
          0zM11.3 19a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0 -1.4 0zM17.3 19a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0 -1.4
          0zM23.3 19a0.7 0.7 0 1 0 1.4 0a0.7 0.7 0 1 0 -1.4 0z",
         fill: ink, stroke: ink, stroke_width: 0.5}
      - {path: "M-1 10h6v6h-6zM9 10h6v6h-6zM19 10h6v6h-6z", fill: coral, stroke: ink, stroke_width: 0.5}
      - {path: "M6 4h9v-1.8l3 2.8-3 2.8v-1.8h-9z", fill: brass, stroke: ink, stroke_width: 0.5}
    y: 2.0
prop_worthless:
  - group:
      - {path: "M1 12 9 4h14v16H9z", fill: paper, stroke: ink, stroke_width: 0.5}
      - {path: "M5.6 12a1.4 1.4 0 1 0 2.8 0a1.4 1.4 0 1 0 -2.8 0z", fill: brass, stroke: ink, stroke_width: 0.5}
      - {path: "M12.5 12a3.5 5.5 0 1 0 7 0a3.5 5.5 0 1 0-7 0z", fill: coral, stroke: ink, stroke_width: 0.5}
      - {path: "M19.5 6.5l-7 11M5.6 12Q-4 12-2 5", stroke: ink, stroke_width: 0.5}
    y: 4.0
