# A title on art
# An outline lies outside the letters, and the contrast check counts it. The last of several is outermost.
- {image: coast.svg, focus: 50% 40%}
- {text: High Tide, style: title, height: 12, color: white, outline: 0.4mm black, shadow: 0.5mm 0.5mm 1mm black}
- {text: Ahoy!, style: title, y: 11, bottom: 1, font: Lilita One, bold: no, color: coral, outline: [0.4mm white, 0.4mm ink]}
