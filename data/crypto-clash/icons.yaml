# Inputs are dots, outputs are boxes, bitcoins are orange circles and points are red diamonds.
# Each good also has a glyph of its own, so that colour is never the only cue.
steel: [{use: dot, with: {good: steel}}]
electronics: [{use: dot, with: {good: electronics}}]
energy: [{use: dot, with: {good: energy}}]
labor: [{use: dot, with: {good: labor}}]
any:
  - {text: "?", fill: "#c3c5ca", stroke: night, stroke_width: 1.2, inset: 0.6, radius: 50%, style: figure, size: 19mm, color: night}
computer: [{use: crate, with: {good: computer}}]
stock: [{use: crate, with: {good: stock}}]
factory: [{use: crate, with: {good: factory}}]

btc(n):
  - {ellipse: orange}
  - {text: "{{ n }}", style: figure, size: "{{ 19 if n < 10 else 16 }}mm", color: night, bottom: 1}
rate:
  - {ellipse: orange}
  - {icon: die, color: night, inset: 3.8}
times(n):
  width: 44
  layout:
    - {rect: orange 35%, radius: 50%}
    - {icon: rate, width: 24}
    - {text: "×{{ n }}", x: 23, right: 2, bottom: 1, style: figure, size: 17mm, color: night}
vp(n):
  width: 27
  layout:
    - {polygon: "13.5,-1 27,12 13.5,25 0,12", fill: ruby}
    - {text: "{{ n }}", style: figure, size: "{{ 17 if n < 10 else 14 }}mm", color: paper, bottom: 1}

function: {width: 18, layout: [{use: letter, with: {letter: F, hue: orange}}]}
volatility: {width: 18, layout: [{use: letter, with: {letter: V, hue: "#8fdcb4"}}]}
play: {width: 47, layout: [{use: order, with: {word: Play, sign: volatility}}]}
reset: {width: 70, layout: [{use: order, with: {word: Reset all, sign: function}}]}
expand:
  width: 32
  layout:
    - {rect: night, inset: 1, radius: 3, stroke: orange, stroke_width: 1.8}
    - {path: M14 5h4v5h5v4h-5v5h-4v-5H9v-4h5z, fill: orange}
first:
  - {ellipse: "#d5d9df", inset: 0.6, stroke: night, stroke_width: 1.2}
  - {icon: star, color: night, inset: [3.6, 4.2, 4.8, 4.2]}
target:
  - {ellipse: none, inset: 1, stroke: orange, stroke_width: 2}
  - {ellipse: none, inset: 5.6, stroke: orange, stroke_width: 1.6}
  - {ellipse: orange, inset: 9.4}
capital:
  - {path: M12 1l11 6v2H1V7zM3 10.5h3.5v8H3zM10.25 10.5h3.5v8h-3.5zM17.5 10.5H21v8h-3.5zM1 20h22v3H1z, fill: orange}
bitcoin: >-
  M5 4h3V1h2v3h1.6V1h2v3.1c5.4.5 6 5.7 2.6 7.3 4.6 1.3 4 8.3-2.6 8.6v3h-2v-3H10v3H8v-3H5v-2.6h2V6.6H5z
  M10.3 6.6v3.9h2.2c2.9 0 2.9-3.9 0-3.9zM10.3 13v4.4h2.8c3.2 0 3.2-4.4 0-4.4z

glyph-steel: M3 3h18v4.5l-6.5 1.5v6l6.5 1.5V21H3v-4.5L9.5 15V9L3 7.5z
glyph-electronics: >-
  M5 5h14v14H5zM9 9v6h6V9zM7 1h2v4H7zM11 1h2v4h-2zM15 1h2v4h-2zM7 19h2v4H7zM11 19h2v4h-2zM15 19h2v4h-2z
  M1 7h4v2H1zM1 11h4v2H1zM1 15h4v2H1zM19 7h4v2h-4zM19 11h4v2h-4zM19 15h4v2h-4z
glyph-energy: M15 0 3.5 14h7L9 24 20.5 9.5h-7.2z
glyph-labor: M2.5 15c0-4.5 2.2-7.7 5.7-9.2L9.5 12V3.5h5V12l1.3-6.2c3.5 1.5 5.7 4.7 5.7 9.2zM.5 16.3h23v3.2H.5z
glyph-computer: M1 2.5h22V18h-8.5v2H18v2H6v-2h3.5v-2H1zM3.5 5v10.5h17V5zM6 7l4.5 3.2L6 13.5zM12 12h5v1.5h-5z
glyph-stock: [{icon: chart}]
glyph-factory: [{icon: works}]

chart: M2 17h5v6H2zM9.5 14h5v9h-5zM17 10h5v13h-5zM1.5 12 9 5.5l3 2.3 5-4.2L15.3 1.5H22l-1.2 6.5-2-2.3-6.7 5.6-3-2.3-6 5z
works: M1 22V9l6.5 4V9l6.5 4V9l3 1.8V2h5l1 20zM4 16v3h3v-3zM10 16v3h3v-3zM16 16v3h3v-3z
pick: M4 2.5C13 0 24 11 21.5 20 20 16 18 12.8 15.8 10.4L3.5 23 1 20.5 13.6 8.2C11.2 6 8 4 4 2.5z
key: M7 6a6 6 0 1 0 5.7 8H16v3.5h2.5V14H20v4.5h3V10H12.7A6 6 0 0 0 7 6zM6 9.8a2.2 2.2 0 1 1 0 4.4 2.2 2.2 0 0 1 0-4.4z
rise: M12 4l11 16H1z
fall: M12 21 1 5h22z

peak: M9 3l6 10.5L17.5 9 24 21H0z
block: M12 1l9 5-9 5-9-5zM2 7.5l9.2 5.1V23L2 18zM22 7.5l-9.2 5.1V23l9.2-5z
moon: M11 1.5A10.6 10.6 0 1 0 22.3 14.5 8.8 8.8 0 0 1 11 1.5z
crown: M1 5l6 6 5-9 5 9 6-6-2.5 12.5h-17zM3.5 19h17v3h-17z
frame: M1 4h22v16H1zM3 6v12h18V6zM11 8h2v3h3v2h-3v3h-2v-3H8v-2h3z
