# The picture of the cover and of the rulebook, 180 mm across.
- clip: yes
  group:
    - use: backdrop
      with: {light: "{{ tables.lights.dusk }}", land: "{{ tables.lands.peaks }}"}
      y: -22
      height: 130.3
    - use: prop
      with: {prop: "{{ prop }}", k: 1}
      for: >-
        prop in [['gi_pine_tree', 8, 84, 30, 'leaf', 0], ['gi_shop', 32, 83, 24, 'rose', 0],
        ['gi_water_fountain', 60, 82, 19, 'ice', 0], ['gi_pine_tree', 173, 85, 30, 'leaf', 0],
        ['gi_cat', 124, 84, 19, 'wood', 0], ['ghost', 170, 30, 13, 'chalk', 12]]
- {use: logo, with: {wide: 96}, x: 77, y: 22, width: 96, height: 53.8}
