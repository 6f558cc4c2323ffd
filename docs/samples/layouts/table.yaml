- table:
    - [Dinghy, ":sail:", 2]
    - [Ketch, ":sail: :sail:", 5]
    - [Clipper, ":sail: :sail: :sail:", 12]
  header: [Boat, Sails, Cost]
  aligns: [left, center, right]
  header_fill: sea
  stripe: paper
  column_rule: sea 40%
  cell_padding: [0.8, 2]
