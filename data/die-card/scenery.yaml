# The game's tables, which hold its pictures.
scenes: scenes.yaml

# Times of day: the sky's top and foot, the sun or moon and how far across it is, two distances, and the ground.
lights:
  - {name: day, top: "#6ec3f5", low: "#e6f7ff", orb: "#fff1a8", x: 42, far: "#a5cfe0", near: "#93d08c", ground: "#bfe38a"}
  - {name: dawn, top: "#f7b2cf", low: "#fff3cf", orb: "#ffffff", x: 35, far: "#dcb5dd", near: "#b9a0dc", ground: "#f6dca4"}
  - {name: dusk, top: "#8a63d2", low: "#ffc37a", orb: "#ffe9a8", x: 14, far: "#d583a6", near: "#a261a8", ground: "#e9a986"}
  - {name: night, top: "#2b2570", low: "#7d6fd0", orb: "#fff6d6", x: 36, far: "#5a4fae", near: "#443a91", ground: "#958ad6"}
  - {name: wood, top: "#7fd6c2", low: "#f4ffd6", orb: "#ffffff", x: 30, far: "#9bd3a8", near: "#5fb285", ground: "#b4dc82"}
  - {name: sand, top: "#7ad3e0", low: "#fff2c4", orb: "#ffe27a", x: 20, far: "#f2c18c", near: "#e3a06b", ground: "#fbe0a0"}
  - {name: snow, top: "#9db8ee", low: "#f2f6ff", orb: "#ffffff", x: 46, far: "#c3cdf0", near: "#a0b2e2", ground: "#e4edfb"}

# Skylines, far and near, on a stage of 58 x 42.
lands:
  - {name: hills, far: M0 24Q10 10 24 26Q40 8 58 24V42H0z, near: M0 27Q14 20 30 30Q46 20 58 27V42H0z}
  - name: peaks
    far: M0 22l8-10 7 8 9-13 11 15 7-7 6 5 5-8 5 7V42H0z
    near: M0 28l9-6 9 6 11-7 12 8 9-6 8 4V42H0z
  - name: town
    far: M0 17h6v-5h7v9h5V14l4-5 4 5v8h6v-7h8v5h4V10h7v8h7V42H0z
    near: M0 24l5-4 5 4v2h5v-5h8v6h5v-3l5-4 5 4v3h6v-6h7v4h7V42H0zM17 23v2h1.5v-2zM20 23v2h1.5v-2zM46 23v2h3v-2z
  - name: woods
    far: M0 20l4-11 4 11 4-8 4 9 5-14 5 14 4-8 4 8 5-12 4 11 4-7 4 7 4-12 3 10V42H0z
    near: M0 25q4-7 8 0q5-8 10 1q4-6 8 0q5-7 10 0q5-9 11-1q5-7 11 0V42H0z
  - name: sea
    far: M0 24H58V42H0zM36 24q6-8 14 0z
    near: M0 27q3 2 6 0t6 0t6 0t6 0t6 0t6 0t6 0t6 0t6 0t6 0V42H0z
  - name: room
    far: M0 0H58V42H0zM5 4v7h7V4zM13 4v7h7V4zM5 12v7h7v-7zM13 12v7h7v-7zM38 4v15h7V4zM46 4v15h7V4z
    near: M0 24H58v1.2H0zM0 26H58V42H0z

# What stands on the board's spaces, by place. Neighbours take these in turn.
looks:
  - {name: none, light: day, props: [[gi_sheep, chalk], [gi_daisy, sun], [gi_rabbit, wood]]}
  - {name: START, light: dawn, props: [[start, sun]]}
  - {name: Draw, light: snow, props: [[cards, lilac], [gi_card_draw, lilac], [gi_poker_hand, lilac]]}
  - {name: Must Trade, light: dawn, props: [[gi_scales, sun]]}
  - {name: Knife Store, light: dusk, props: [[knife, chalk]]}
  - {name: Goal Shop, light: dawn, props: [[gi_medieval_pavilion, wood]]}
  - {name: Goal, light: dusk, props: [[gi_trophy_cup, sun]]}
  - {name: Fountain of Life, light: day, props: [[gi_water_fountain, ice]]}
  - {name: Magical Forest, light: wood, props: [[gi_pine_tree, leaf], [gi_mushrooms, rose], [gi_beech, leaf]]}
  - {name: Miss a Turn, light: night, props: [[gi_hourglass, sun]]}
  - {name: iStore, light: day, props: [[gi_shop, rose]]}
  - {name: Land of Possible Return, light: sand, props: [[gi_cactus, leaf], [gi_boomerang, rose], [gi_camel, wood]]}

# The middle of the board, from the back to the front: [icon, across, down to its foot, size, colour, tilt].
country:
  - {prop: [gi_windmill, 176, 128, 27, chalk, 0]}
  - {prop: [gi_pine_tree, 228, 124, 24, leaf, 0]}
  - {prop: [gi_pine_tree, 262, 120, 26, moss, 0]}
  - {prop: [gi_pine_tree, 296, 117, 24, leaf, 0]}
  - {prop: [gi_pine_tree, 330, 119, 27, moss, 0]}
  - {prop: [gi_pine_tree, 362, 121, 25, leaf, 0]}
  - {prop: [gi_pine_tree, 247, 137, 33, leaf, 0]}
  - {prop: [gi_beech, 279, 138, 30, leaf, 0]}
  - {prop: [gi_pine_tree, 312, 139, 36, leaf, 0]}
  - {prop: [old_ent, 346, 140, 30, wood, 0]}
  - {prop: [gi_pine_tree, 372, 138, 24, moss, 0]}
  - {prop: [gi_deer, 222, 146, 19, wood, 0]}
  - {prop: [gi_mushrooms, 264, 142, 9, rose, 0]}
  - {prop: [gi_mushrooms, 328, 143, 8, rose, 0]}
  - {prop: [gi_water_fountain, 401, 141, 36, ice, 0]}
  - {prop: [gi_air_balloon, 406, 84, 26, rose, 6]}
  - {prop: [gi_sheep, 172, 146, 12, chalk, 0]}
  - {prop: [gi_sheep, 190, 141, 10, chalk, 0]}
  - {prop: [gi_bus_stop, 182, 181, 30, cyan, 0]}
  - {prop: [gi_cactus, 210, 178, 20, leaf, 0]}
  - {prop: [gi_snail, 226, 178, 9, rose, 0]}
  - {prop: [gi_swan, 300, 193, 12, chalk, 0]}
  - {prop: [gi_sailboat, 348, 192, 16, chalk, 0]}
  - {prop: [gi_duck, 394, 189, 9, sun, 0]}
  - {prop: [gi_sailboat, 249, 236, 16, rose, 0]}
  - {prop: [gi_reed, 266, 222, 13, leaf, 0]}
  - {prop: [gi_frog, 265, 262, 11, leaf, 0]}
  - {prop: [gi_flamingo, 252, 296, 22, rose, 0]}
