clip:
  - {path: "M15.5 7v9.5a3.8 3.8 0 0 1-7.6 0V5.2a2.7 2.7 0 0 1 5.4 0v11a1.4 1.4 0 0 1-2.8 0V7.5", stroke: current, stroke_width: 1.5, rotate: 35}
flops: M14.5 1 4 14h6.5L9 23l11-13.5h-6.8z
trust:
  - {icon: heart, color: trust}
double:
  width: 46
  layout:
    - {rect: corona, radius: 6}
    - {icon: clip, color: night, x: 1, y: 1, side: 22}
    - {text: ×2, x: 19, width: 26, style: title, size: 19mm, color: night, leading: 1, align: center}
core(mark):
  width: 32
  layout:
    - let: {core: "{{ filter(cores, mark=mark) | first }}"}
      text: "{{ mark }}"
      inset: 0.7
      fill: "{{ core.color }}"
      stroke: "{{ core.color }} 50% black"
      stroke_width: 1.3
      radius: 5
      color: "on {{ core.color }}"
      style: title
      size: 17mm
      leading: 1
      align: center
key: M7.5 10a6.5 6.5 0 1 0 6.2 4.5L16 12.2V10h2.2l1-1V7h2L23 5.2V1h-4l-9.4 9.3A6.5 6.5 0 0 0 7.5 10zM6 16a2 2 0 1 1 0 4 2 2 0 0 1 0-4z
upgrade: M12 1l10 9v5L12 6 2 15v-5zM12 9.5l10 9v5l-10-9-10 9v-5z
factory: M1 22V9l6.5 4V9l6.5 4V9l3 1.8V2h5l1 20zM4 16v3h3v-3zM10 16v3h3v-3zM16 16v3h3v-3z
flag: M3 1h2.5v22H3zM7 2h15l-4 5.5 4 5.5H7z
loop:
  - {path: "M12 12C9 7 2 6.5 2 12s7 5 10 0 10-5.5 10 0-7 5-10 0z", stroke: current, stroke_width: 3}
north: M12 0l2.6 9.4L24 12l-9.4 2.6L12 24l-2.6-9.4L0 12l9.4-2.6z
leaf: M22 2C9 2 2.5 7 3.5 17L15 8 1.5 21.5l1.2 1.2L6 20c11 2 16-6 16-18z
orbit:
  - {ellipse: current, inset: 6}
  - {ellipse: none, inset: [7.5, 0], stroke: current, stroke_width: 1.7, rotate: -30}
socket:
  - {rect: paper, inset: 0.3, radius: 2.6, stroke: current, stroke_width: 0.55}
  - path: M8 4v2.5M12 4v2.5M16 4v2.5M8 20v-2.5M12 20v-2.5M16 20v-2.5M4 8h2.5M4 12h2.5M4 16h2.5M20 8h-2.5M20 12h-2.5M20 16h-2.5
    stroke: current 35%
    stroke_width: 0.8
  - {rect: current 12%, inset: 6.5, radius: 1}
  - {icon: flops, inset: 8.5, color: current 45%}
socket_locked:
  - {rect: paper, inset: 0.3, radius: 2.6, stroke: current, stroke_width: 0.55}
  - {icon: lock, inset: 6.5, color: current 60%}
printer_jam: M7 7.4 6 2l4 1 2-2 2.5 2L18 1.5l-1 5.9zM3 8h18q2 0 2 2v8h-4v-4.5H5V18H1v-8q0-2 2-2zM18 10v1.5h3V10zM6 14.3h12l1.5 8.7h-15zM8 16.5v.8h8v-.8zM7.5 19v.8h9V19z
