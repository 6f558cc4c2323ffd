- hexes: "{{ tables.coast }}"
  cell_size: 16
  labels: yes
  label_size: 7
  slots: no
  rule: sea
  rule_width: 0.3
  rivers: [B1/C1]
  river_color: sea
  river_width: 1
  roads: [A2 C2]
  road_color: brown
  road_width: 1
  x: 5
  y: 5
  width: 65
  height: 40
- {hexes: a b, legend: {a: Ant, b: Bee}, shape: flat, shifted: odd, cell: [{text: "{{ hex.kind }}", align: center}],
   x: 80, y: 5, width: 40, height: 40}
- {squares: "{{ tables.yard }}", x: 5, y: 50, side: 30}
- network: "{{ tables.towns }}"
  routes: "{{ tables.roads }}"
  fit: yes
  place: [{rect: sea}]
  place_size: 6
  place_shape: rect
  route_color: brown
  route_width: 2
  spaces: yes
  labels: yes
  slots: no
  x: 45
  y: 50
  width: 90
  height: 50
- {chart: "{{ crew }}", by: set, sum: cost, shape: bars, bar_color: sea, figures: number, x: 5, y: 105, width: 60, height: 25}
- {qr: "https://example.com/", color: black, fill: white, quiet_zone: 4, correction: high, x: 100, y: 105, side: 30}
- {text: Round the bay, along: top, size: 12, x: 170, y: 5, side: 40}
- {use: note, with: {words: Mind the tide}, x: 220, y: 5, width: 60, height: 20}
- {polygon: 5, star: 0.5, rotate: 10, cx: 180, cy: 60, side: 15}
- {line: "0,0 100%,100%", arrow: yes, stroke: ink_blue, stroke_width: 0.5, dash: 2 1, x: 195, y: 52, side: 15}
- {path: M0 0h9v9z, view: 9, x: 215, y: 52, side: 15}
- {rect: "texture(dot, 4mm, sea / 30%)", radius: [3, 3, 0, 0], x: 235, y: 52, side: 15}
- {track: [{text: "Pier {{ n }}", for: "n in range(1, 7)", align: center}], shape: loop, start: top-left,
   direction: counterclockwise, link: sea, link_width: 0.5, x: 165, y: 80, side: 55}
- table: "{{ tables.fees }}"
  header: [Way, Fee]
  cells: [{text: "{{ row.name }}"}, {text: "{{ row.fee }}"}]
  header_fill: sand
  header_style: loud
  stripe: sand
  rule: sea
  column_rule: sea
  cell_padding: 1
  x: 230
  y: 80
  width: 50
  height: 20
- {table: "{{ [['Toll', values.toll]] }}", aligns: [left, right], x: 230, y: 110, width: 50, height: 10}
- {grid: [{rect: none, fill: sand, if: n < shown, for: n in range(4)}], let: {shown: 3}, rows: 2, gap: 1, x: 255, y: 52, side: 15}
- {row: [{icon: coin, side: 5}], align: center, valign: top, x: 230, y: 125, width: 20, height: 10}
- {column: [{icon: coin, side: 5}], align: center, valign: top, x: 260, y: 125, width: 20, height: 10}
- {track: [{rect: sand, for: n in range(4)}], shape: snake, columns: 2, gap: 1, x: 275, y: 52, side: 15}
