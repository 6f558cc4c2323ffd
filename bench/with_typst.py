"""The deck in the current folder, with Typst: pnp's stock card, whose name and text shrink to fit."""

import sys
from pathlib import Path

import typst

SOURCE = """
#set page(paper: "a4", margin: (left: 9.75mm, right: 9.75mm, top: 15mm, bottom: 15mm))
#set text(font: "Source Sans 3")
#let shrunk(words, largest, room) = context {
  let points = largest
  let height(points) = measure(width: room.at(0), text(size: points, words)).height
  while points > 5pt and height(points) > room.at(1) { points -= 0.25pt }
  text(size: points, words)
}
#let face((name, cost, kind, words)) = block(width: 63.5mm, height: 88.9mm, fill: rgb("#285a9c"), {
  set text(weight: "bold")
  place(dx: 3.6mm, dy: 4.5mm, text(fill: white, shrunk(name, 13pt, (45mm, 6mm))))
  place(dx: 3.6mm, dy: 9.7mm, text(fill: white, size: 7.5pt, upper(kind)))
  let badge = align(center + horizon, text(size: 15pt, cost))
  place(dx: 50.4mm, dy: 3.4mm, block(width: 9.5mm, height: 9.5mm, radius: 50%, fill: white, badge))
  let body = align(horizon, text(weight: "regular", shrunk(words, 9.5pt, (52.3mm, 65.8mm))))
  place(dx: 3mm, dy: 14.9mm, block(width: 57.5mm, height: 71mm, radius: 2mm, inset: 2.6mm, fill: white, body))
})
#grid(columns: 3, rows: 88.9mm, ..csv("cards.csv").slice(1).map(face))
"""
Path("cards.typ").write_text(SOURCE)
typst.compile("cards.typ", output="cards.pdf", font_paths=[sys.argv[1]], ignore_system_fonts=True)
