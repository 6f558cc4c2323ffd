# A burst of light. It is faint, so low ink leaves it out.
- {polygon: 18, star: 0.3, fill: "{{ hue }}", opacity: 22%}
