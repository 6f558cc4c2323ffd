companies:
  - {name: Loop & Lever, emblem: loop, color: "#c2481c", motto: Holding it together since Tuesday.}
  - {name: Northwire, emblem: north, color: "#1c66b0", motto: "Cold steel, warm regards."}
  - {name: Evergrip, emblem: leaf, color: "#23784a", motto: Every leaf deserves a clip.}
  - {name: Orbit Office, emblem: orbit, color: "#7440a8", motto: "Today the desk, tomorrow the sky."}

starting_cores: 4
extra_core_trust: 1   # The price of rolling one more core.
waiting_trust: 1      # Put on a project that nobody completed.

project_slots: [A, B, C, D]
project_cores: 4
project_die: 6

# In the order in which they are rolled. Locks cover the last `locked` slots of a row.
algorithms:
  - name: Unlock
    icon: key
    color: "#14707a"
    about: Take the leftmost lock off any one row.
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

# `core` is what a stage's projects are pitched at: a full pool of it has a fair chance.
stages:
  - {name: Back Office, color: "#14707a", core: Millennium I}
  - {name: Big Business, color: "#2456a6", core: Millennium II}
  - {name: World Stage, color: "#6a359c", core: Millennium III}
  - {name: Totality, color: "#a8391f", core: Multi-Core}

phases:
  - name: Allocate
    text: Take back your Spent Cores. Behind your screen, put cores in unlocked slots. All reveal together.
  - name: Projects
    text: >-
      Roll for {{ values.project_slots | join(', ') }} in turn. Reach the target for the base reward; the highest
      also wins the bonus. Ties roll again.
  - name: Algorithms
    text: >-
      Roll {{ values.algorithms | listing('then') }}. Each {{ values.extra_core_trust }} :trust: rolls one more
      unallocated core in a free slot. Buy one row that you reach.
  - name: Age
    text: >-
      Remove each project that bears :trust:, except an End of Stage. Put {{ values.waiting_trust }} :trust: on
      the rest: a tip for whoever completes them.
  - name: Reveal
    text: Fill empty slots, and roll the die for each new project. Reveal none while an End of Stage is out.

# Rows of the odds table: so many of each core.
common_pools:
  - {Millennium I: 1}
  - {Millennium I: 2}
  - {Millennium I: 4}
  - {Millennium II: 2}
  - {Millennium II: 4}
  - {Millennium III: 2}
  - {Millennium III: 4}
  - {Multi-Core: 2}
  - {Multi-Core: 4}
  - {Quantum: 2, Artificial Intelligence: 1}

# What the designer expected of a game, and how near the deck must come.
assumed: {rounds: 16, projects_per_round: 0.5, trust: 60, score_steps: 100, tolerance: 0.1}
