# A price chart of `bars` candles that climbs, or sinks if `trend` is fall. `seed` varies it.
- row:
    - for: n in range(bars)
      let:
        swing: "{{ sin(n * (53 + seed * 7) + seed * 40) }}"
        level: "{{ 24 + 52 * (n if trend == 'fall' else bars - 1 - n) / (bars - 1) + 9 * swing }}"
        body: "{{ 11 + (n * 5 + seed) % 4 * 3 }}"
      grow: 1
      group:
        - {rect: "{{ hue }}", width: 7%, cx: 50%, height: "{{ body + 12 }}%", cy: "{{ round(level) }}%"}
        - rect: "{{ ground if swing > 0.45 else hue }}"
          stroke: "{{ hue }}"
          width: 56%
          cx: 50%
          height: "{{ body }}%"
          cy: "{{ round(level) }}%"
