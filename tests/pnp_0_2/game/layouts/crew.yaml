- group:
    - {rect: "radial-gradient(white, sand)"}
    - {text: "{{ name }}", id: name, style: loud, keywords: no, condense: 70%, same_size: yes,
       outline: 0.2mm white, text_shadow: 0.2mm 0.2mm silver, x: 5, right: 5, y: 5, height: 8}
    - {image: art/dune.svg, fit: cover, focus: 30% 20%, zoom: 1.2, flip: horizontal, grayscale: yes, tint: sand,
       has_bleed: no, mask: ellipse, opacity: 0.9, blend: multiply, x: 5, y: 15, width: 24, height: 16}
    - {image: art/dune.svg, slice: 25%, slice_width: 2mm, shadow: 0.5mm 0.5mm black, right: 5, y: 15, width: 24, height: 16}
    - text: "{{ text }}"
      reminders: yes
      hyphens: yes
      align: justify
      paragraph_gap: 0.3
      run_on: no
      around: [{icon: coin, flip: both, side: 8, right: 0, y: 0}]
      inset: [34, 5, 12, 5]
    - {text: "v{{ game.version }}", stamp: yes, size: 7, x: 1, bottom: 1, width: 12, height: 4,
       accept: {safe-area: It is meant to be in the corner}}
    - {ellipse: none, cut: hole, side: 4, right: 5, bottom: 5}
  fields: [name, text]
  design_size: poker
