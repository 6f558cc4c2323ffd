# Squared paper in `hue`, so many squares `across` and `down`.
- {line: "{{ 100 * n / across }}%,0 {{ 100 * n / across }}%,100%", stroke: "{{ hue }}", stroke_width: 0.18, for: "n in range(1, across)"}
- {line: "0,{{ 100 * n / down }}% 100%,{{ 100 * n / down }}%", stroke: "{{ hue }}", stroke_width: 0.18, for: "n in range(1, down)"}
