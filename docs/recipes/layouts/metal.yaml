# Metal letters
# `brass` is a gradient that the game names under `colors:`. The text stays text in the PDF.
- {rect: sea 60% black, radius: 2}
- row:
    - {icon: gi_crown, side: 10}
    - {text: Admiral, style: title, size: 24}
  color: brass
  text_shadow: 0.3mm 0.4mm black
  align: center
  gap: 2
