# A project's picture, 60 x 48 mm. The moon covers more of the sun at every stage.
- let:
    listed: "{{ filter(tables.scenes, picture=item.picture) }}"
    scene: "{{ listed[0] if listed else tables.scenes | first }}"
    total: "{{ listed and scene.hero == 'eclipse' }}"
    place: "{{ tables.places[scene.place] }}"
    sky: "{{ tables.skies[scene.sky] }}"
  group:
    - rect: "linear-gradient({{ sky.top }} 15%, {{ sky.low }} 80%)"
    - {use: stars, if: sky.stars}
    - {ellipse: "radial-gradient(closest-side, corona 25%, corona / 0%)", side: 22, cx: 51, cy: 19, if: not total}
    - group: [{ellipse: night, x: "{{ max(0.3, 8.3 - 2 * item.stage) }}", y: -0.3, side: 9}]
      if: not total
      side: 9
      cx: 51
      cy: 19
      radius: 50%
      fill: "#fff6d0"
      clip: yes
    - {use: eclipse, if: total, side: 42, cx: 36, cy: 25}
    - use: land
    - {ellipse: "radial-gradient(closest-side, paper / 55%, paper / 0%)", side: 38, cx: 33, cy: 29, if: not total}
    - {ellipse: "radial-gradient(closest-side, black / 55%, black / 0%)", width: 30, height: 5, cx: 33, cy: 44}
    - icon: "{{ prop }}"
      for: prop in scene.props
      if: not bare | default(false)
      side: "{{ 14 if loop.first else 11 }}"
      cx: "{{ 10.5 if loop.first else 52.5 }}"
      bottom: "{{ 2.5 if loop.first else 4.5 }}"
      color: "#fff6e0"
      outline: 0.35mm night
    - icon: "{{ scene.hero if listed else item.picture }}"
      if: not total
      side: 28
      cx: 33
      bottom: 3.5
      color: "{{ scene.color }}"
      outline: 0.6mm night
