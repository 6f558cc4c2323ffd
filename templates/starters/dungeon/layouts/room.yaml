# A room: its plan drawn as squares, then a wall along the tile's own outline.
- {rect: night}
- squares: "{{ item.plan }}"
  legend:
    o: Floor
    S: {kind: Stairs, sign: gi_3d_stairs, color: night}
    M: {kind: Lair, sign: gi_death_skull, color: accent}
    K: {kind: Key, sign: gi_skeleton_key, color: "#7d5a0c"}
    B: {kind: Book, sign: gi_spell_book, color: dusk}
    W: {kind: Well, sign: gi_well, color: "#1f5673"}
  rule: night / 55%
  cell:                     # Drawn once for each square.
    - {rect: "radial-gradient(({{ item.floor }} 55%), {{ item.floor }})"}
    - {rect: none, inset: 2.2, radius: 1.5, stroke: "{{ item.floor }} 80% black", stroke_width: 0.25}
    - {icon: "{{ square.sign }}", if: square.sign, side: 58%, color: "{{ square.color }}"}
- {path: piece, stroke: night, stroke_width: 2.4}
