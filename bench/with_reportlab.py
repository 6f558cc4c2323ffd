"""The deck in the current folder, with ReportLab alone: no shaping, checks or templates."""

import csv
import os
from pathlib import Path

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

rl_config.useA85 = 0
as_png = bool(os.environ.get("BENCH_PNG"))
canvas = Canvas("cards.pdf", **({"pagesize": (63.5 * mm, 88.9 * mm)} if as_png else {}))
for number, card in enumerate(csv.DictReader(Path("cards.csv").read_text().splitlines())):
    x, y = (0, 0) if as_png else ((10 + number % 3 * 63.5) * mm, (15 + number // 3 % 3 * 88.9) * mm)
    canvas.setFillColor("#28507f")
    canvas.rect(x, y + 73 * mm, 63.5 * mm, 16 * mm, fill=1)
    canvas.setFillColor("white")
    for field, size, left, up in (("name", 13, 4, 81), ("type", 8, 4, 76), ("cost", 15, 55, 79)):
        canvas.setFontSize(size)
        canvas.drawString(x + left * mm, y + up * mm, card[field])
    canvas.setFillColor("black")
    canvas.setFontSize(9)
    for row, line in enumerate(simpleSplit(card["text"], "Helvetica", 9, 55.5 * mm)):
        canvas.drawString(x + 4 * mm, y + 33 * mm - 11 * row, line)
    if "art" in card:
        canvas.drawImage(card["art"], x + 4 * mm, y + 38 * mm, 55.5 * mm, 33.6 * mm)
    if as_png or number % 9 == 8:
        canvas.showPage()
canvas.save()
if as_png:
    import pypdfium2

    for number, page in enumerate(pypdfium2.PdfDocument("cards.pdf")):
        page.render(scale=300 / 72).to_pil().save(f"card-{number}.png")
