# Squared paper in `hue`, so many squares `across` and `down`.
- {rect: "{{ hue }}", width: 0.18, x: "{{ 100 * n / across }}%", for: "n in range(1, across)"}
- {rect: "{{ hue }}", height: 0.18, y: "{{ 100 * n / down }}%", for: "n in range(1, down)"}
