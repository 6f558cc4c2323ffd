designers: [David Cao, Tu Cao]
graves_needed: 2   # Chips in the Graveyard before most power-ups may be used.
scale_die: 4
chip_mm: 25
shield_track: 8
trade: {most_chips: 3, uses_per_chip: 1}
numerals: [I, II, III, IV, V, VI, VII, VIII]

# The rules of the roll, which overlap. A rule fits a roll of `fewest` to `most` chips that shows one of its
# `patterns`; of those that fit, the lowest `rank` holds. The Shield suspends those marked `unshielded`.
outcomes:
  - {name: Last chip up, rank: 1, fewest: 1, most: 1, patterns: [all up], chips: -1, fatal: yes, color: ink}
  - {name: Last chip down, rank: 1, fewest: 1, most: 1, patterns: [all down], cards: 1, chips: 1, color: "#bfe3e0"}
  - {name: Lucky Seven, rank: 2, fewest: 7, most: 7, patterns: [all up, all down], cards: 3, color: gold}
  - {name: All up, rank: 3, fewest: 1, most: 6, patterns: [all up], cards: 1, uses: 1, unshielded: yes, color: gold 38%}
  - {name: All down, rank: 3, fewest: 1, most: 6, patterns: [all down], chips: 1, unshielded: yes, color: "#d3dcf2"}
  - {name: Even, rank: 4, fewest: 1, most: 7, patterns: [even], cards: 1, color: "#d7ead3"}
  - {name: Odd, rank: 4, fewest: 1, most: 7, patterns: [odd], cards: -1, chips: -1, color: "#f6dad5"}

# Every roll there is: `hand` chips, of which `up` land face up.
rolls:
  - hand: "{{ n }}"
    up: "{{ k }}"
    chance: "{{ choose(n, k) / 2 ** n }}"
    outcome: "{{ outcome(n, k, false).name }}"
    shielded: "{{ outcome(n, k, true).name }}"
    pnp: {for: [n in hands(), "k in range(n + 1)"]}
