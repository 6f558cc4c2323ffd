# The scenery inside the loop, in the board's own millimetres. Low ink leaves it out.
- blend: multiply
  group:
    - rect: accent 55%
    - {rect: "linear-gradient(#8fd0f7, #fff6dc)", x: 47, y: 47, width: 376, height: 75}
    - {use: graph, with: {hue: white / 45%, across: 47, down: 9}, x: 47, y: 48, width: 376, height: 72}
    - {ellipse: "#fff1a8 / 45%", cx: 200, cy: 92, side: 64}
    - {ellipse: "#ffe27a", cx: 200, cy: 92, side: 40}
    - {path: M47 110l30-24 40 18 44-14 26 16 30-8 26-10 30 14 34-12 30 14 36-18 26 16 24-12V140H47z, fill: "#bdb7e6"}
    - {path: M47 124Q160 98 220 122Q320 92 423 122V200H47z, fill: "#7cc494"}
    - {path: M47 140Q170 118 250 136Q350 124 423 136V313H47z, fill: "linear-gradient(#b4dc82, #dcefb0)"}
    - {path: M47 160Q170 140 226 160Q250 184 226 216Q140 232 47 220z, fill: "#fbe0a0"}
    - path: M423 174Q380 180 330 178T250 190Q232 206 238 240T236 313H268Q256 276 261 240T286 199Q360 200 423 195z
      fill: "#7fcdee"
      stroke: "#f4f1cf"
      stroke_width: 2
    - path: M270 192q3 2 6 0t6 0M316 187q3 2 6 0t6 0M366 189q3 2 6 0t6 0M244 250q3 2 6 0t6 0M245 208q3 2 6 0t6 0
      stroke: paper
      stroke_width: 0.7
    - {use: prop, with: {prop: "{{ row.prop }}", k: 1}, for: row in tables.country}
