# Text round a badge
# The elements under `around` are drawn, and the lines keep clear of them.
- text: When this ship reaches a harbour, unload all of its cargo and take one coin for every crate that is still dry.
  around: [{text: 3, side: 11, cy: 50%, radius: 50%, fill: coral, color: paper, style: title}]
  align: justify
  hyphens: yes
  size: 10
