- chart: [{cost: 1, count: 4}, {cost: 2, count: 9}, {cost: 3, count: 6}, {cost: 5, count: 2}]
  by: cost
  bar_color: sea
  width: 24
- chart: {":sail:": 5, ":buoy:": 3, ":star:": 2}
  shape: bars
  figures: percent
  bar_color: coral
  inset: 3 0 3 28
