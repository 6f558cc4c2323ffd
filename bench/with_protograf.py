"""The deck in the current folder, through protograf. It runs in the benchmark's own environment."""

import os

import protograf as p

p.Create(filename="cards.pdf", margin=0.5)
p.Data(filename="cards.csv")
p.Deck(width=6.35, height=8.89, grid_marks=True)
p.Card("all", p.rectangle(x=0, y=0, width=6.35, height=1.6, fill="#28507f"))
p.Card("all", p.text(text=p.T("{{ name }}"), x=0.4, y=0.8, align="left", font_size=13, stroke="white"))
p.Card("all", p.text(text=p.T("{{ type }}"), x=0.4, y=1.3, align="left", font_size=8, stroke="white"))
p.Card("all", p.text(text=p.T("{{ cost }}"), x=5.6, y=1.0, font_size=15, stroke="white"))
p.Card("all", p.text(text=p.T("{{ text }}"), x=0.4, y=5.2, width=5.55, height=3.5, font_size=9, wrap=True))
if os.environ.get("BENCH_ART"):
    p.Card("all", p.image(p.T("{{ art }}"), x=0.4, y=1.7, width=5.55, height=3.36))
p.Save(cards=bool(os.environ.get("BENCH_PNG")), dpi=300)
