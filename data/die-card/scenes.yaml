# The picture on each card, by the card's name, on a stage of 58 x 42 mm. `light` and `land` are in scenery.yaml.
# A prop is [icon, across, down to its foot, size, colour, tilt]. Those in `front` stand before the dice.
# A die is [a, b or c, across, down to its feet, size, what it shows, tilt]. A roll task shows a roll that meets it.
- name: Seeing Double
  light: day
  land: hills
  props: [[gi_mirror_mirror, 24, 36, 25, ice, 0]]
  dice: [[a, 9, 38, 17, 8, 8], [b, 37, 38, 17, 8, -8], [c, 51, 33, 11, 3, 0]]
- name: Prime Suspects
  light: night
  land: town
  props: [[gi_street_light, 10, 35, 29, sun, 0], [gi_police_badge, 50, 13, 9, sun, 12]]
  dice: [[a, 17, 37, 14, 2, -5], [b, 32, 37, 17, 11, 0], [c, 48, 37, 14, 5, 6]]
  front: [[gi_top_hat, 33, 19, 10, stone, 10]]
- name: Composite Sketch
  light: dawn
  land: room
  props: [[gi_mona_lisa, 29, 18, 15, sun, -4], [gi_easel, 9, 37, 24, wood, 0], [gi_paint_brush, 16, 27, 9, rose, 0]]
  dice: [[a, 24, 38, 14, 4, -8], [b, 38, 36, 12, 9, 0], [c, 50, 38, 13, 12, 7]]
- name: Social Climber
  light: day
  land: peaks
  props: [[ramp, 29, 62, 60, leaf, 0], [gi_checkered_flag, 55, 14, 9, chalk, 15]]
  dice: [[a, 9, 37, 13, 2, -12], [b, 26, 30, 14, 6, -12], [c, 44, 22, 15, 11, -12]]
- name: Slippery Slope
  light: snow
  land: peaks
  props: [[slope, 29, 62, 60, chalk, 0], [gi_pine_tree, 7, 39, 15, leaf, 0], [gi_penguin, 18, 38, 9, ice, 0]]
  dice: [[a, 11, 21, 14, 12, 15], [b, 30, 28, 14, 7, 35], [c, 48, 35, 14, 1, 70]]
- name: Getting Even
  light: dusk
  land: hills
  props: [[gi_scales, 29, 36, 33, sun, 0]]
  dice: [[a, 18, 27, 12, 4, 0], [b, 29, 39, 11, 10, 0], [c, 40, 27, 12, 6, 0]]
- name: Against All Odds
  light: dusk
  land: peaks
  props: [[gi_sea_dragon, 45, 34, 29, leaf, 0], [sword, 29, 25, 11, chalk, 0]]
  dice: [[a, 7, 36, 11, 3, -14], [b, 15, 24, 11, 9, -20], [c, 22, 39, 15, 7, 10]]
- name: Grade Inflation
  light: day
  land: town
  props: [[gi_air_balloon, 11, 22, 20, rose, -6], [gi_balloons, 49, 18, 16, sun, 0]]
  dice: [[a, 11, 34, 12, 9, -6], [b, 29, 32, 18, 12, 4], [c, 48, 31, 13, 10, 12]]
  front: [[gi_graduate_cap, 30, 16, 14, lilac, 8]]
- name: Imaginary Friend
  light: dawn
  land: woods
  props: [[ghost, 44, 31, 23, chalk, 8], [heart, 28, 14, 7, rose, -12], [sparkle, 54, 9, 5, sun, 0]]
  dice: [[a, 7, 35, 11, 1, -6], [b, 17, 38, 12, 1, 0], [c, 29, 37, 15, 1, 10]]
- name: Long Division
  light: sand
  land: hills
  props: [[gi_log, 30, 38, 17, wood, 40], [gi_hand_saw, 32, 26, 21, chalk, -15]]
  dice: [[a, 7, 37, 12, 1, -8], [b, 18, 30, 12, 12, 12], [c, 48, 38, 16, 11, -10]]
- name: Going Nowhere
  light: sand
  land: peaks
  props: [[gi_direction_signs, 7, 34, 22, wood, -5], [gi_snail, 34, 40, 26, leaf, 0]]
  dice: [[a, 18, 38, 11, 12, -8], [b, 30, 22, 13, 1, -8], [c, 52, 37, 10, 2, 8]]
- name: Square One
  light: dawn
  land: hills
  props: [[gi_house, 15, 34, 25, rose, 0], [gi_suitcase, 50, 38, 11, wood, 0], [gi_daisy, 4, 38, 7, chalk, 0]]
  dice: [[a, 36, 38, 19, 1, -8]]
- name: Window Shopping
  light: day
  land: town
  props: [[gi_shop, 18, 35, 30, rose, 0], [gi_shopping_bag, 53, 38, 9, sun, 8]]
  dice: [[c, 41, 38, 17, "?", -12]]
- name: Nature Walk
  light: wood
  land: woods
  props: [[gi_pine_tree, 7, 36, 30, leaf, 0], [gi_deer, 47, 35, 21, wood, 0], [gi_mushrooms, 35, 39, 7, rose, 0]]
  dice: [[a, 23, 38, 17, √, 6]]
- name: Stay Hydrated
  light: sand
  land: sea
  props: [[gi_palm_tree, 51, 33, 24, leaf, 0], [gi_water_fountain, 33, 36, 26, ice, 0]]
  dice: [[b, 12, 38, 17, ∞, 14]]
- name: Cutting Remarks
  light: dusk
  land: room
  props: [[gi_cheese_wedge, 42, 39, 22, sun, 0], [knife, 31, 25, 19, chalk, 10]]
  dice: [[c, 15, 38, 20, ÷, 8]]
- name: Return Ticket
  light: sand
  land: peaks
  props: [[gi_steam_locomotive, 39, 36, 29, rose, 0], [gi_ticket, 19, 19, 11, sun, 0], [gi_cactus, 3, 31, 10, leaf, 0]]
  dice: [[a, 13, 38, 16, ±, 8]]
- name: Five-Year Plan
  light: dawn
  land: peaks
  props: [[gi_white_tower, 49, 34, 20, lilac, 0], [gi_telescope, 28, 37, 22, sun, 0]]
  dice: [[b, 12, 38, 18, 5, 10]]
- name: Imaginary Tax
  light: day
  land: town
  props: [[gi_piggy_bank, 41, 38, 25, rose, 0], [i, 29, 13, 8, sun, -20], [i, 42, 18, 8, sun, 15]]
  dice: [[a, 14, 38, 19, "%", -10]]
  front: [[gi_top_hat, 11, 18, 11, stone, -14]]
- name: Detention
  light: wood
  land: room
  props: [[gi_alarm_clock, 29, 16, 13, sun, 10], [gi_desk, 42, 39, 26, wood, 0], [gi_school_bag, 5, 37, 10, rose, -8]]
  dice: [[c, 19, 38, 18, 0, 18]]
- name: Lost Property
  light: snow
  land: town
  props: [[gi_suitcase, 44, 39, 19, wood, 0], [gi_umbrella, 45, 24, 19, rose, 18], [gi_duck, 30, 38, 9, sun, 0]]
  dice: [[b, 14, 38, 19, "?", -10]]
- name: Charity Drive
  light: dawn
  land: sea
  props: [[gi_present, 29, 36, 14, rose, 0], [heart, 29, 15, 10, rose, 8], [i, 29, 24, 8, sun, 0]]
  dice: [[a, 12, 38, 19, −, 10], [c, 46, 38, 16, +, -10]]
- name: Hot Potato
  light: dusk
  land: woods
  props: [[gi_flame, 29, 19, 18, sun, 0], [gi_potato, 29, 25, 15, wood, 20], [gi_campfire, 29, 38, 10, sun, 0]]
  dice: [[a, 10, 37, 17, "!", -20], [c, 48, 37, 17, "!", 20]]
- name: Dead Weight
  light: sand
  land: hills
  props: [[gi_cactus, 50, 35, 17, leaf, 0], [gi_raven, 8, 36, 11, lilac, 0]]
  dice: [[c, 29, 39, 17, ≤, 6]]
  front: [[gi_anvil, 30, 24, 26, stone, 6]]
- name: Divide by Zero
  light: night
  land: peaks
  props: [[warp, 35, 38, 37, lilac, 0], [gi_sheep, 51, 13, 9, chalk, 40], [gi_house, 50, 36, 9, rose, -35]]
  dice: [[a, 15, 32, 18, 0, 40]]
- name: CAT!
  light: dawn
  land: room
  props: [[gi_cat, 22, 39, 33, wood, 0], [gi_flower_pot, 53, 33, 12, rose, 0]]
  dice: [[c, 44, 38, 12, 9, 65]]
- name: BOMB!
  light: dusk
  land: town
  props: [[sparkle, 51, 15, 14, sun, 15], [gi_unlit_bomb, 38, 38, 27, stone, 0]]
  dice: [[a, 12, 36, 17, "!", -24]]
- name: WARP!
  light: night
  land: hills
  props: [[gi_portal, 13, 35, 26, cyan, -15], [gi_portal, 48, 28, 20, sun, -15], [sparkle, 31, 9, 6, chalk, 0]]
  dice: [[a, 30, 31, 16, ∞, 35]]
- name: REROLL!
  light: snow
  land: sea
  props: [[gi_sailboat, 50, 28, 10, chalk, 0], [return, 42, 17, 13, sun, 20]]
  dice: [[b, 8, 38, 11, 1, -50], [b, 26, 31, 21, 12, 18]]
- name: FLIP!
  light: wood
  land: hills
  props: [[gi_medieval_pavilion, 29, 32, 19, rose, 0], [trade, 29, 12, 10, sun, 0]]
  dice: [[c, 11, 38, 18, +, 0], [c, 47, 30, 18, −, 180]]
- name: JACKPOT!
  light: night
  land: sea
  props: [[gi_open_treasure_chest, 38, 38, 25, sun, 0], [i, 27, 13, 7, sun, -20], [i, 52, 16, 8, sun, 20]]
  dice: [[a, 13, 34, 18, 7, -14]]
  front: [[i, 24, 39, 7, sun, 10], [i, 40, 10, 6, sun, 0]]
- name: Murderer
  light: night
  land: town
  props: [[gi_hooded_assassin, 16, 39, 29, rose, 0], [gi_shambling_zombie, 52, 34, 15, leaf, 0]]
  dice: [[c, 39, 38, 15, "!", 22]]
- name: Elf Lord
  light: wood
  land: woods
  props: [[gi_pine_tree, 6, 36, 29, leaf, 0], [gi_pine_tree, 53, 35, 25, leaf, 0], [gi_fairy, 45, 13, 8, chalk, 0]]
  dice: []
  front: [[gi_woman_elf_face, 28, 37, 31, sun, 0], [gi_mushrooms, 46, 39, 8, rose, 0]]
- name: iShill
  light: dusk
  land: town
  props: [[gi_smartphone, 38, 36, 31, chalk, 8], [i, 38, 26, 11, sun, 8], [sparkle, 52, 12, 8, chalk, 0]]
  dice: [[b, 15, 38, 19, ♥, 14]]
- name: Ent
  light: dawn
  land: woods
  props: [[old_ent, 29, 38, 36, leaf, 0], [ghost, 8, 33, 11, chalk, -12], [ghost, 50, 36, 12, chalk, 10]]
  dice: []
  front: [[gi_barn_owl, 11, 20, 8, wood, 0], [ghost, 52, 19, 7, chalk, 14]]
- name: Loiterer
  light: sand
  land: peaks
  props: [[gi_bus_stop, 36, 39, 33, cyan, 0], [gi_cactus, 7, 35, 19, leaf, 0], [gi_snail, 17, 39, 7, rose, 0]]
  dice: [[a, 32, 37, 15, …, -10]]
