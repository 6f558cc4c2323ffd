# Gradients
# A fill, a stroke or a text colour may be a gradient. A stop may be transparent.
- {rect: "linear-gradient(to top, sea, coral 70%, sun)", width: 16}
- {ellipse: "radial-gradient(circle at 35% 30%, white, sun 35%, coral)", side: 17, cx: 27, cy: 50%}
- {rect: "linear-gradient(to right, sea, transparent)", x: 38, height: 10}
- {rect: none, x: 39, y: 13, right: 1, bottom: 1, radius: 3, stroke: "linear-gradient(90deg, coral, sea)", stroke_width: 2}
