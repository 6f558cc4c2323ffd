# A line to write on, after its `words`.
- {text: "{{ words }}", style: label, color: muted, valign: bottom, bottom: 0.6}
- {line: "0,100% 100%,100%", stroke: muted, stroke_width: 0.2}
