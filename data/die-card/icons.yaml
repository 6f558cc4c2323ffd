i:
  - {ellipse: sun, inset: 0.8, stroke: ink, stroke_width: 1.4}
  - {path: "M9 11.2l3.4-.7-1.7 6.2q-.3 1.8 3.6-.3", stroke: ink, stroke_width: 2.3}
  - {ellipse: ink, side: 3.2, cx: 13.3, cy: 6.6}
d12:
  - {path: "{{ values.d12.outline }}{{ values.d12.edges }}", stroke: current, stroke_width: 1.3}
die(letter):
  - let: {hue: "{{ values.dice[letter].color }}"}
    group:
      - {path: "{{ values.d12.outline }}", fill: "{{ hue }}"}
      - {text: "{{ letter }}", style: title, size: 18mm, leading: 1, color: "on {{ hue }}", align: center}
start: M23 12 12 22v-6H8V8h4V2zM4.5 8h2v8h-2zM1 8h2v8H1z
cards: M10 1h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H10a2 2 0 0 1-2-2V3a2 2 0 0 1 2-2zM15 6l-4 3 1.5 4.6h5L19 9zM4 5h2.5v12.5a3 3 0 0 0 3 3H16v.5a2 2 0 0 1-2 2H4a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2z
trade: M2 5h13V1l8 6-8 6V9H2zM22 15H9v-4l-8 6 8 6v-4h13z
knife: M23 1c0 7-4 13-9.5 16.5L10 14zM8.2 13l6 6-1.5 1.5-2-2-4.5 4.5a2.1 2.1 0 0 1-3-3l4.5-4.5-1-1z
flag: M3 1h2.5v22H3zM7 2h15v13H7zM8.2 3.2v3.5h4.2V3.2zM16.6 3.2v3.5h4.2V3.2zM12.4 6.7v3.6h4.2V6.7zM8.2 10.3v3.5h4.2v-3.5zM16.6 10.3v3.5h4.2v-3.5z
fountain:
  - {path: "M1 15h22c-.5 3-4 5-8.5 5v1.2H18V23H6v-1.8h3.5V20C5 20 1.5 18 1 15z"}
  - {path: "M12 13V2M12 12C11 3 3.5 3 3.5 11M12 12c1-9 8.5-9 8.5-1", stroke: current, stroke_width: 1.8}
tree: M12 1l5.5 7h-2.5l5 6h-3l5 6h-8v3.5h-4V20H2l5-6H4l5-6H6.5zM12 10l-.8 2.2L9 13l2.2.8L12 16l.8-2.2L15 13l-2.2-.8z
ent: M7 23l1.5-3v-6H6A4.5 4.5 0 0 1 5 5.1 5 5 0 0 1 12 2a5 5 0 0 1 7 3.1A4.5 4.5 0 0 1 18 14h-2.5v6l1.5 3-5-1zM8 7.5v2h2.6v-2zM13.4 7.5v2H16v-2zM10.2 13v1.3h3.6V13z
pause: M4 1h16v2.5h-1.5c0 4-2 6.5-4.5 8.5 2.5 2 4.5 4.5 4.5 8.5H20V23H4v-2.5h1.5c0-4 2-6.5 4.5-8.5C7.5 10 5.5 7.5 5.5 3.5H4zM7.7 3.5Q7.7 5.5 8.5 6.7h7q.8-1.2.8-3.2zM12 13.4q-3 2.3-3.8 5L12 17l3.8 1.4q-.8-2.7-3.8-5z
bag:
  - {path: "M3.5 7h17L22 23H2zM10.7 10v2.4h2.6V10zM10.7 13.8v6.7h2.6v-6.7z"}
  - {path: "M8 7V5.5a4 4 0 0 1 8 0V7", stroke: current, stroke_width: 1.7}
phone: M7.5 1h9A2.5 2.5 0 0 1 19 3.5v17a2.5 2.5 0 0 1-2.5 2.5h-9A2.5 2.5 0 0 1 5 20.5v-17A2.5 2.5 0 0 1 7.5 1zM6.8 4v15h10.4V4zM10.8 6.5v2.2h2.4V6.5zM10.8 10v6.5h2.4V10z
return: M9 1v4.5h5a8.5 8.5 0 0 1 0 17H5V18h9a4 4 0 0 0 0-8H9v4.5L1 7.75z
zombie: M5 2l3 1 2-2 2 2 3-2 1 2 4-.5V16l-3 3v4H7v-4l-3-3zM8.5 7.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM14 9.5v1.8h4V9.5zM8.5 16v3h1.7v-1.5h1.5V19h3.8v-3z
ghost: M3 23V10a9 9 0 0 1 18 0v13l-3-3-3 3-3-3-3 3-3-3zM8.8 7a1.7 2.4 0 1 0 0 4.8 1.7 2.4 0 0 0 0-4.8zM15.2 7a1.7 2.4 0 1 0 0 4.8 1.7 2.4 0 0 0 0-4.8zM12 13.5a1.4 1.8 0 1 0 0 3.6 1.4 1.8 0 0 0 0-3.6z
cat: M2.5 1.5 8.5 6h7l6-4.5.5 11.5c0 6-4.5 9-10 9S2 19 2 13zM5 11.5q2.5 4 5 1-2-3-5-1zM19 11.5q-2.5 4-5 1 2-3 5-1zM10.3 16l1.7 2.2 1.7-2.2z
bomb:
  - {path: "M13 6.6l1.6-1.6 3.4 3.4-1.4 1.6A8.3 8.3 0 1 1 13 6.6zM4 14.5h1.6A4.5 4.5 0 0 1 9.5 10V8.4A6 6 0 0 0 4 14.5z"}
  - {line: "16,7 19.5,3.5", stroke: current, stroke_width: 1.2}
  - {polygon: 7, star: 0.45, side: 7, cx: 20.5, cy: 3.5}
warp:
  - {path: "M12 12a1.7 1.7 0 0 1 3.4 0 3.7 3.7 0 0 1-7.4 0 5.7 5.7 0 0 1 11.4 0 7.7 7.7 0 0 1-15.4 0 9.7 9.7 0 0 1 17-6.4", stroke: current, stroke_width: 2}
weight: M6 9h3.2a4.2 4.2 0 1 1 5.6 0H18l4 13H2zM12 4a1.9 1.9 0 1 0 0 3.8A1.9 1.9 0 0 0 12 4z
potato:
  - {path: "M2 17c0-5 5-5 9-6.5S22 9 22 15s-7 7.5-12 7.5S2 21 2 17zM7 16v1.4h1.4V16zM13 18v1.4h1.4V18zM16.5 13v1.4h1.4V13z"}
  - {path: "M7 9c-2.5-3 2.5-3 0-6M12 7.5c-2.5-3 2.5-3 0-6M17 7c-2.5-3 2.5-3 0-6", stroke: current, stroke_width: 1.3}
eye: M0.5 12q11.5-15 23 0-11.5 15-23 0zM12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z
ramp: M0 15 24 5.5V24H0z
slope: M0 6.5 24 15V24H0z
old_ent:
  - {path: "M6.5 23.5 9 20v-5.5L5 14 2.5 10.5l1.2-.8L6 12l3 .2V8h6v4.2l3-.7 1.8-2.7 1.3.7-2.1 4-4 1V20l2.5 3.5L12 22z", fill: wood}
  - {path: "M7 9.5a3 3 0 0 1-1-5.8A3.6 3.6 0 0 1 12 1.6a3.6 3.6 0 0 1 6 2.1 3 3 0 0 1-1 5.8q-2.5.3-5-1.3-2.5 1.6-5 1.3z", fill: leaf}
  - {ellipse: paper, side: 2.2, cx: "{{ n }}", cy: 11.3, stroke: ink, stroke_width: 0.25, for: "n in [10.7, 13.3]"}
  - {ellipse: ink, side: 0.9, cx: "{{ n }}", cy: 11.6, for: "n in [10.9, 13.5]"}
  - {path: "M10.5 14.3q1.5 1.1 3 0M10.7 17v3M13.2 16.5v2.5M8 5.5q1 1 2 0M13.5 4.5q1 1 2 0", stroke: ink, stroke_width: 0.3}
