# A layout is a list of elements, painted in order. Lengths are in millimetres.
- rect: accent
- {rect: accent 10%, inset: 34, radius: 4}

# A track runs its cells round the edge. `for` repeats a cell, and `let` names a value.
- shape: edge
  inset: 5
  depth: 26
  gap: 1.5
  track:
    - for: n in range(values.spaces)
      let: {tree: "{{ n > 0 and n % values.tree_every == 0 }}"}
      text: "{{ 'Gate' if n == 0 else ':deciduous_tree:' if tree else n }}"
      fill: "{{ 'accent 35%' if tree or n == 0 else 'paper' }}"
      radius: 3
      style: title
      size: "{{ 40 if tree else 18 }}"
      align: center
      slot: yes             # Pawns snap to it in Tabletop Simulator.

# A column shares out its room, so nothing in it needs coordinates.
- inset: 42
  gap: 5
  valign: middle
  column:
    - {icon: apple, side: 40}
    - {text: "{{ game.name }}", font: Lilita One, size: 40, color: accent, align: center}
    - {text: "Be the first to hold **{{ values.goal }}** :apple:", size: 15, align: center}
