# A sunset over one kind of `land`: city, hills, sea, grid, chart, space or room.
# `hue` colours it, `seed` varies it, and `tall` is its height in mm.
- let: {far: "{{ hue }} 62% glow", near: "{{ hue }} 75% black", sun: "{{ 30 + seed * 17 % 41 }}%"}
  clip: yes
  group:
    - {rect: "linear-gradient(({{ hue }} 60% black), {{ hue }} 28%, glow 76%)"}
    - for: n in range(22 if land == 'space' else 8)
      ellipse: paper
      side: "{{ tall * (1 + n % 3) / 130 }}"
      cx: "{{ 3 + (n * 37 + seed * 11) % 94 }}%"
      cy: "{{ 4 + (n * 23 + seed) % (50 if land == 'space' else 26) }}%"
    - {ellipse: glow / 30%, side: "{{ tall * 0.95 }}", cx: "{{ sun }}", cy: 56%}
    - {ellipse: "linear-gradient(cream, glow 35%, orange)", side: "{{ tall * 0.72 }}", cx: "{{ sun }}", cy: 56%}

    - if: land in ['city', 'room']
      group:
        - {use: skyline, with: {towers: 13, shade: "{{ far }}", lit: no}, y: 30%, bottom: 18%}
        - {use: skyline, with: {towers: 9, shade: "{{ hue }}", lit: yes, seed: "{{ seed + 3 }}"}, y: 46%, bottom: 18%}
    - if: land == 'hills'
      group:
        - {polygon: "0,55% 13%,34% 27%,58% 40%,48% 58%,66% 80%,36% 90%,50% 100%,42% 100%,85% 0,85%", fill: "{{ far }}"}
        - {polygon: "0,66% 16%,58% 38%,74% 62%,70% 84%,59% 100%,68% 100%,85% 0,85%", fill: "{{ hue }}"}
    - use: candles
      if: land == 'chart'
      inset: [0, 1]
      height: 80%
      with: {bars: 15, trend: "{{ 'fall' if hue == 'fall' else 'rise' }}", ground: glow}
    - {polygon: "0,76% 0,62% 9%,55% 24%,72% 76%,72% 90%,58% 100%,64% 100%,76%", fill: "{{ far }}", if: land == 'sea'}

    - rect: "linear-gradient({{ hue }}, ({{ hue }} 45% black))"
      if: land != 'space'
      y: "{{ 71 if land in ['sea', 'grid'] else 80 }}%"
    - {ellipse: "{{ hue }}", if: land == 'space', x: -20%, right: -20%, y: 76%, height: 70%, stroke: cream}
    - for: n in range(6 if land == 'sea' else 0)
      rect: glow / 70%
      width: "{{ 46 - 6 * n }}%"
      height: 1.3%
      cx: "{{ 28 + seed * 17 % 41 + n % 2 * 5 }}%"
      y: "{{ 73 + 4.4 * n }}%"
    - if: land in ['grid', 'chart']
      y: "{{ 71 if land == 'grid' else 80 }}%"
      group:
        - {line: "{{ 50 + 8 * n }}%,0 {{ 50 + 22 * n }}%,100%", stroke: glow / 55%, for: "n in range(-6, 7)"}
        - {line: "0,{{ n }}% 100%,{{ n }}%", stroke: glow / 55%, for: "n in [0, 14, 36, 68]"}
    - if: land == 'room'
      group:
        - rect: "{{ far }}"
          x: "{{ bar[0] }}%"
          width: "{{ bar[1] }}%"
          for: "bar in [[0, 9], [35, 2], [63, 2], [91, 9]]"
        - {rect: "{{ far }}", height: 9%}
        - {rect: "{{ far }}", y: 66%}
        - {rect: "{{ near }}", x: 6%, right: 6%, y: 66%, height: 3%}
        - {rect: "linear-gradient({{ hue }}, ({{ hue }} 45% black))", y: 80%}
        - {polygon: "12%,80% 88%,80% 100%,100% 0,100%", fill: glow / 22%}
