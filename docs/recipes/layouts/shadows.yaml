# Shadows
# Across, down, blur and colour, as in CSS. With no blur it is hard, and with `inset` it lies inside.
- row:
    - {text: Soft, shadow: 0.6mm 0.9mm 2mm black / 60%, side: 15, fill: paper, radius: 2, align: center}
    - {text: Hard, shadow: 1mm 1mm coral, side: 15, fill: paper, radius: 2, align: center}
    - {text: Inner, shadow: inset 0.5mm 0.8mm 2mm sea, side: 15, fill: paper, radius: 2, align: center}
  align: spread
  bold: yes
  inset: 1
