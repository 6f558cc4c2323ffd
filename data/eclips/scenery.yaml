# The pictures. Each is a place under a sky; a card adds a hero and two props.

# `top` and `low` are the ends of the sky, and `land` is what stands before it.
skies:
  - {name: morning, top: "#6cc5d6", low: "#fdf3cf", land: "#17727c"}
  - {name: noon, top: "#4f9fe0", low: "#e3f4fb", land: "#23508f"}
  - {name: spring, top: "#62b6dc", low: "#fbf6c4", land: "#24734a"}
  - {name: amber, top: "#f2994a", low: "#fff0b8", land: "#8a3f1c"}
  - {name: storm, top: "#47587a", low: "#cfdce6", land: "#26374f"}
  - {name: dusk, top: "#55389a", low: "#ffc48c", land: "#43246e"}
  - {name: rose, top: "#a8407f", low: "#ffdca8", land: "#612557"}
  - {name: midnight, top: "#101735", low: "#3f6fb5", land: "#141d40", stars: yes}
  - {name: ember, top: "#1c1233", low: "#ee7a3b", land: "#5c1f1c", stars: yes}
  - {name: nebula, top: "#0f1030", low: "#9a479c", land: "#231848", stars: yes}

# Paths on a canvas of 60 x 48, from the back to the front. Those out of doors repeat sideways.
places:
  - name: office
    far: M0 48V27h24v-5h5v7h4V19h6v9h4v-3h5v5h4v-4h8v22z
    middle: M0 0H60V48H0zM20 12h18v9H20zM39 12h18v21H39zM20 22h18v11H20z
    near: M0 39H60V48H0zM18.5 33h40v1.3h-40z
    lights: M0 39.3H60M3 43h14M40 45.5h17M22 46.5h9
  - name: city
    far: M0 48V24h5v-5h5v8h4V15h2v-4h.6v4H20v10h5v-6h6v9h4V17l6-3v13h4v3h5v-4h5v-5h5v27z
    middle: M0 48V31h7v-5h7v8h4v-5h7v6h5V25h3v-3h2v3h3v9h5v-5h6v5h4v-6h7v20z
    near: M0 41H60V48H0z
    lights: >-
      M9 28.5h1m1.5 0h1M9 31h1M11.5 33.5h1M2 34h1m1.5 0h1M20 32h1m1.5 0h1M20 35h1M32 28h1m2 0h1M35 31h1
      M32 34h1M45 32h1m1.5 0h1M45 35h1M55 31h1m1.5 0h1M57.5 34h1M2 45h6m6 0h6m6 0h6m6 0h6m6 0h6
  - name: works
    far: M0 48V30h3l1-15h2l1 15h4l1-11h2l1 11h9v-5h10v7h7q3-6 2-11h6q-1 5 2 11h4v-2h5v18z
    middle: M0 48V34l7-5v5l7-5v5l7-5v7h4l1-16h3l1 16h5v-5h12v4l6.5-4v4l6.5-4v17z
    near: M0 40.5H60V48H0z
    lights: M2 37h3m3 0h3m3 0h3M37 34h2m1.5 0h2m1.5 0h1.5M50 37.5h3m2 0h3M0 42.5H60M0 46H60
  - name: hills
    far: M0 48V30l9-8 7 6 10-11 11 12 7-5 9 8 7-2v18z
    middle: M0 48V35q10-7 22-2t22 1 16 1v13z
    near: M0 48V41q14-4 30-1t30 1v7z
    lights: M4 44l1-2 1 2M19 46l1-2 1 2M44 46.5l1-2 1 2M55 45.5l1-2 1 2
  - name: peaks
    far: M0 48V27l8-13 8 12 6-6 7 8 9-15 9 17 6-7 7 4v21z
    middle: M0 48V36l10-10 9 9 8-6 10 9 11-9 12 7v12z
    near: M0 48V42h3l2.5-8L8 42h1l2-6 2 6h29l2.5-8 2.5 8h2l2-5 2 5h7v6z
    lights: M7.5 29l2.5-2.5 2 2M45.5 31.5l2.5-2 3 1.7
  - name: sea
    far: M0 48V31h4l5-5 4 3 3-1 4 3h40v17z
    middle: M0 48V35q5 3 10 0 5 3 10 0 5 3 10 0 5 3 10 0 5 3 10 0 5 3 10 0v13z
    near: M0 48V41q7.5 4 15 0 7.5 4 15 0 7.5 4 15 0 7.5 4 15 0v7z
    lights: M45 32.3h9M47 34h5M4 39h5M50 39.5h6M20 46h7M38 46h5
  - name: circuit
    far: M0 48V20h8v28zM11 48V14h9v34zM23 48V22h8v26zM34 48V16h8v32zM45 48V28h6v20zM53 48V25h7v23z
    middle: M0 36H60V48H0z
    near: M0 48l8-8h44l8 8z
    lights: M0 38h12l3-3h8M60 38H48l-3-3h-8M14 48l4-6M23 48l2-6M37 48l-2-6M46 48l-4-6M55 28h3m-3 2.5h3m-3 2.5h3
  - name: crater
    far: M0 48V33l5-7h6l4 7 8-2 4-6h4l5 8 9-1 3-3h6l6 4v15z
    middle: M0 48V37q8-3 16-1l5-2 6 3q16-4 33 0v11z
    near: M0 48V41q15-3 30-1t30 1v7z
    lights: M3 44.5q4 2.2 8 0M44 45.5q5 2.4 10 0M22 46q2 1 4 0
  - name: orbit
    far: M0 48V35q30-13 60 0v13z
    middle: M0 48V38q30-13 60 0v10z
    near: M0 48V42l9-4 8 1-2 4 8 2-1 3zM33 48l2-6 8-4 9 1 8 5v4z
    lights: M0 37.6q30-13 60 0

# By a project's `picture`. A picture that is not listed here is taken for an icon, and stands in the first scene.
scenes:
  - {picture: inbox_tray, place: office, sky: morning,
     hero: gi_envelope, color: "#ffd766", props: [gi_papers, gi_desk_lamp]}
  - {picture: printer, place: office, sky: storm,
     hero: printer_jam, color: "#ffe9b0", props: [gi_cactus_pot, gi_stapler]}
  - {picture: multiple_musical_notes, place: city, sky: rose,
     hero: gi_musical_notes, color: "#ffd24d", props: [gi_paper_clip, gi_radar_dish]}
  - {picture: hot_beverage, place: office, sky: amber,
     hero: gi_coffee_cup, color: "#f0b27a", props: [gi_book_pile, gi_cactus_pot]}
  - {picture: abacus, place: office, sky: spring,
     hero: gi_abacus, color: "#ffc04d", props: [gi_book_pile, gi_two_coins]}
  - {picture: trophy, place: office, sky: noon,
     hero: gi_chess_knight, color: "#ffe3a3", props: [gi_chess_rook, gi_desk_lamp]}
  - {picture: electric_plug, place: circuit, sky: morning,
     hero: gi_plug, color: "#ffb347", props: [gi_wire_coil, gi_server_rack]}
  - {picture: clipboard, place: office, sky: midnight,
     hero: gi_magnifying_glass, color: "#ffd766", props: [gi_papers, gi_desk_lamp]}
  - {picture: sun_behind_cloud, place: hills, sky: storm,
     hero: gi_raining, color: "#9fdcff", props: [gi_radar_dish, gi_pine_tree]}
  - {picture: vertical_traffic_light, place: city, sky: noon,
     hero: gi_traffic_lights_green, color: "#8fe08a", props: [gi_city_car, gi_city_car]}
  - {picture: chart_with_upwards_trend, place: city, sky: amber,
     hero: gi_chart, color: "#8fe08a", props: [gi_wire_coil, gi_two_coins]}
  - {picture: speech_balloon, place: hills, sky: morning,
     hero: gi_talk, color: "#ffd766", props: [gi_book_pile, gi_radar_dish]}
  - {picture: robot_face, place: works, sky: amber,
     hero: gi_mechanical_arm, color: "#ffc933", props: [gi_wire_coil, gi_paper_clip]}
  - {picture: floppy_disk, place: circuit, sky: noon,
     hero: gi_processor, color: "#7ff0c8", props: [gi_magnifying_glass, gi_server_rack]}
  - {picture: telephone_receiver, place: office, sky: dusk,
     hero: gi_rotary_phone, color: "#ff8a70", props: [gi_desk_lamp, gi_cactus_pot]}
  - {picture: classical_building, place: city, sky: midnight,
     hero: gi_capitol, color: "#ffd766", props: [gi_chart, gi_two_coins]}
  - {picture: pill, place: peaks, sky: morning,
     hero: gi_medicines, color: "#ff9db0", props: [gi_pine_tree, gi_dna1]}
  - {picture: spouting_whale, place: sea, sky: noon,
     hero: gi_sperm_whale, color: "#a8e4ff", props: [gi_fishing_boat, gi_paper_clip]}
  - {picture: ear_of_rice, place: hills, sky: spring,
     hero: gi_wheat, color: "#ffc933", props: [gi_farm_tractor, gi_pine_tree]}
  - {picture: atom_symbol, place: works, sky: dusk,
     hero: gi_atom, color: "#8ff0ff", props: [gi_radar_dish, gi_server_rack]}
  - {picture: brain, place: circuit, sky: nebula,
     hero: gi_brain, color: "#ffa3cf", props: [gi_processor, gi_dna1]}
  - {picture: dove_of_peace, place: hills, sky: rose,
     hero: gi_peace_dove, color: "#e0f0ff", props: [gi_pine_tree, gi_paper_clip]}
  - {picture: helicopter, place: city, sky: dusk,
     hero: gi_delivery_drone, color: "#ffc04d", props: [gi_radar_dish, gi_paper_clip]}
  - {picture: old_key, place: city, sky: ember,
     hero: gi_key, color: "#ffc933", props: [gi_capitol, gi_paper_clip]}
  - {picture: comet, place: orbit, sky: midnight,
     hero: gi_asteroid, color: "#ffb070", props: [gi_mechanical_arm, gi_satellite]}
  - {picture: rocket, place: sea, sky: ember,
     hero: gi_space_shuttle, color: "#ffd9c0", props: [gi_mechanical_arm, gi_radar_dish]}
  - {picture: hourglass_with_flowing_sand, place: peaks, sky: nebula,
     hero: gi_hourglass, color: "#ffd766", props: [gi_dna1, gi_medicines]}
  - {picture: ringed_planet, place: crater, sky: ember,
     hero: gi_habitat_dome, color: "#a8ecff", props: [gi_mechanical_arm, gi_radar_dish]}
  - {picture: flying_saucer, place: crater, sky: nebula,
     hero: gi_ufo, color: "#a5f58f", props: [gi_stapler, gi_paper_clip]}
  - {picture: milky_way, place: circuit, sky: midnight,
     hero: gi_galaxy, color: "#d5b0ff", props: [gi_server_rack, gi_ringed_planet]}
  - {picture: crescent_moon, place: orbit, sky: nebula,
     hero: gi_moon, color: "#fff0b0", props: [gi_mechanical_arm, gi_wire_coil]}
  - {picture: black_sun_with_rays, place: orbit, sky: ember,
     hero: eclipse, props: [gi_satellite, gi_ringed_planet]}
