# A white margin hides a printer's drift.
- inset: 3.5
  radius: 3
  clip: yes
  group:
    - use: backdrop
      with: {light: "{{ tables.lights[light] }}", land: "{{ tables.lands.hills }}"}
      cx: 50%
      width: 113
      height: 82
    - {path: "M0 64Q28.25 -44 56.5 64", stroke: paper, stroke_width: 0.9, dash: [0.1, 2.2]}
    - use: diceling
      with: {hue: "{{ hue }}", mark: "{{ mark }}", wide: 36}
      width: 36
      height: 42
      cx: 50%
      cy: 38
      rotate: -8
    - {text: "{{ title }}", y: 64, height: 15, style: poster, size: 30, align: center}
- {rect: none, inset: 3.5, radius: 3, stroke: ink, stroke_width: 0.6}
