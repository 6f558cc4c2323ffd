# Opacity and blending
# A group fades as one picture, so its parts do not show through each other.
- {rect: sea 45%, y: 9, height: 6}
- group: [{ellipse: coral, side: 18}, {ellipse: sun, side: 18, right: 0, bottom: 0}]
  width: 24
  opacity: 60%
- {ellipse: coral, side: 18, x: 30, blend: multiply}
- {ellipse: sun, side: 18, right: 0, bottom: 0, blend: multiply}
