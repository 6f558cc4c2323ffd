companies:
  - {name: Loop & Lever, emblem: loop, place: works, color: "#c2481c", motto: Holding it together since Tuesday.}
  - {name: Northwire, emblem: north, place: peaks, color: "#1c66b0", motto: "Cold steel, warm regards."}
  - {name: Evergrip, emblem: leaf, place: hills, color: "#23784a", motto: Every leaf deserves a clip.}
  - {name: Orbit Office, emblem: orbit, place: crater, color: "#7440a8", motto: "Today the desk, tomorrow the sky."}

starting_cores: 4
extra_core_trust: 1   # The price of rolling one more core.
waiting_trust: 1      # Put on a project that nobody completed.
stall_relief: 2       # What each Trust on an End of Stage takes off its target.

# Enough dice for most games of bots: so many for each player, and so many of each level IV core for the table.
few_dice: {each: [{mark: I, count: 5}, {mark: II, count: 8}, {mark: III, count: 4}], shared: 4}

project_spaces: [A, B, C, D]
project_cores: 4
project_die: 6

# In the order in which they are rolled. Locks cover the last `locked` slots.
algorithms:
  - name: Unlock
    icon: key
    color: "#14707a"
    about: Take the leftmost lock off any one of your algorithms.
    slots: 6
    locked: 4
    rows:
      - {flops: 1, trust: 0, result: Unlock a T1 slot}
      - {flops: 1, trust: 0, result: Unlock a T2 slot}
      - {flops: 2, trust: 0, result: Unlock a T3 slot}
      - {flops: 6, trust: 1, result: Unlock a T4 slot}
      - {flops: 11, trust: 2, result: Unlock a T5 slot}
      - {flops: 17, trust: 3, result: Unlock a T6 slot}
  - name: Upgrade
    icon: upgrade
    color: "#4b2f94"
    about: Swap one core for one of the next level.
    slots: 6
    locked: 4
    rows:
      - {flops: 2, trust: 0, result: ":core-I: to :core-II:"}
      - {flops: 6, trust: 1, result: ":core-II: to :core-III:"}
      - {flops: 12, trust: 2, result: ":core-III: to :core-MC:, :core-AI: or :core-Q:"}
  - name: Manufacture
    icon: factory
    color: "#9a5410"
    about: Double your paperclips, or build new cores.
    slots: 4
    locked: 4
    rows:
      - {flops: 2, trust: 0, result: ":double:"}
      - {flops: 4, trust: 0, result: "Gain 1 :core-I:"}
      - {flops: 5, trust: 0, result: ":double: :double:"}
      - {flops: 10, trust: 1, result: ":double: :double: :double:"}
      - {flops: 12, trust: 1, result: "Gain 2 :core-I:"}
      - {flops: 16, trust: 2, result: ":double: :double: :double: :double:"}

rates: [1, 2, 4, 8, 16, 24, 32, 64, 128, 512]
magnitudes:
  - {name: /sec, zeros: 0}
  - {name: Million, zeros: 6}
  - {name: Billion, zeros: 9}
  - {name: Trillion, zeros: 12}
  - {name: Quadrillion, zeros: 15}
  - {name: Quintillion, zeros: 18}
  - {name: Sextillion, zeros: 21}
  - {name: Septillion, zeros: 24}
  - {name: Octillion, zeros: 27}
  - {name: Nonillion, zeros: 30}

# `pool` is what a stage's projects are pitched at. Upgrades come one a round, so it grows slowly.
stages:
  - {name: Back Office, place: circuit, color: "#14707a", pool: 4 Millennium I}
  - {name: Big Business, place: city, color: "#2456a6", pool: 4 Millennium II}
  - {name: World Stage, place: hills, color: "#6a359c", pool: 2 Millennium II + 2 Millennium III}
  - {name: Totality, place: crater, color: "#a8391f", pool: 1 Millennium II + 3 Millennium III}

phases:
  - name: Allocate
    icon: socket
    brief: Place your cores in secret, then lift the screens.
    text: >-
      Take back your spent and unallocated cores. Behind your screen, put cores in unlocked slots,
      but none on a project whose space is empty. All lift their screens together.
  - name: Projects
    icon: flag
    brief: Roll for each project. Reach its target for a reward.
    text: >-
      Roll for {{ values.project_spaces | join(', ') }} in turn. **Target = the card's :flops: + its roll token.** All who
      reach it gain the base reward, and {{ values.waiting_trust }} :trust: more each if the card bears any. The highest
      also wins the bonus; ties re-roll.
  - name: Algorithms
    icon: upgrade
    brief: Roll each pool, boost it, and buy one reward.
    text: >-
      Roll {{ values.algorithms | listing('then') }}. **Boost: pay {{ values.extra_core_trust }} :trust:** for each
      unallocated core that you roll into a pool’s free slot. Buy one reward that you reach, at its price in :trust:.
  - name: Age
    icon: clock
    brief: Clear old projects, then add Trust. An End of Stage stays.
    text: >-
      Remove each project that bears :trust:, then put {{ values.waiting_trust }} :trust: on each that is left. An End of
      Stage is never removed: each :trust: on it lowers its target by {{ values.stall_relief }}.
  - name: Reveal
    icon: card
    brief: Fill empty spaces, until an End of Stage is out.
    text: >-
      Fill the empty spaces. Roll the d{{ values.project_die }} for each new project, and give it that roll token.
      Reveal none while an End of Stage is out.

# Columns of the odds table: so many of each core.
common_pools:
  - {Millennium I: 1}
  - {Millennium I: 2}
  - {Millennium I: 3}
  - {Millennium I: 4}
  - {Millennium II: 2}
  - {Millennium II: 3}
  - {Millennium II: 4}
  - {Millennium III: 2}
  - {Millennium III: 3}
  - {Millennium III: 4}
  - {Multi-Core: 2}
  - {Multi-Core: 4}
  - {Quantum: 2, Artificial Intelligence: 1}

# Playing alone: the rounds allowed, and what each final magnitude earns.
solo:
  rounds: 18
  ranks:
    - {name: a win, magnitude: "{{ values.magnitudes.Trillion.name }}"}
    - {name: a triumph, magnitude: "{{ values.magnitudes.Quadrillion.name }}"}
    - {name: a total eclipse, magnitude: "{{ values.magnitudes.Quintillion.name }}"}

# Figures that the designer states, and that the pieces must bear out. Projects count as an algorithm.
stated: {player_boards: 4, project_boards: 1, shares: 4, markers: 2, algorithms: 4, stages: 4, first_lock: 3, doubling_faces: 3, score_steps: 100}

# What the designer expected of a game, and how near the deck must come. Bots try it: see docs/balance.md.
assumed: {rounds: 16, projects_per_round: 0.5, trust: 60, tolerance: 0.1}
