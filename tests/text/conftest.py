"""Draws cards of 80 x 60 mm, and reads them back from a PDF with one card on each page."""

import json
from pathlib import Path

import pytest
from readback import Pdf

WIDTH, HEIGHT = 80, 60


class Card:
    """Positions are in mm from the card's top left corner."""

    def __init__(self, pdf, page):
        self.pdf, self.page = pdf, page
        self._bleed = (pdf.size(page)[0] - WIDTH) / 2

    @property
    def text(self):
        """As a reader searches it: PDFium marks a hyphen at a line's end, and the reader passes over it."""
        return self.pdf.pages[self.page - 1].replace("\ufffe", "")

    @property
    def lines(self):
        text = self.pdf.document[self.page - 1].get_textpage().get_text_range()
        lines = text.replace("\ufffe", "-\n").splitlines()
        return [" ".join(line.split()) for line in lines]

    def all(self, words):
        edges = ("left", "top", "right", "bottom")
        return [
            found._replace(**{edge: getattr(found, edge) - self._bleed for edge in edges})
            for found in self.pdf.find(words, self.page)
        ]

    def __getitem__(self, words):
        (found,) = self.all(words)
        return found

    def area(self, color):
        """Left, top, right and bottom of all that has this colour, or None."""
        box = self.pdf.areas(self.page, color, dpi=508)
        return box and tuple(edge - self._bleed for edge in box)

    def pixels(self, color):
        """The place of every pixel that is near this colour."""
        image = self.pdf.image(self.page, 127)
        return [
            ((x + 0.5) / 5 - self._bleed, (y + 0.5) / 5 - self._bleed)
            for y in range(image.height)
            for x in range(image.width)
            if all(abs(a - b) < 90 for a, b in zip(image.getpixel((x, y)), color, strict=True))
        ]


def deck(texts, keys="", top="", component=""):
    """A game whose cards show these texts in a box from 5, 5 to 75, 55."""
    texts = [texts] if isinstance(texts, str) else texts
    items = [{"name": f"C{number}", "text": text} for number, text in enumerate(texts)]
    return (
        f"{top}\nstyles: {{body: {{size: 12, valign: top, color: black}}, big: {{size: 24}}, "
        "rim: {color: yellow, outline: 0.4mm blue}}\n"
        f"components:\n  cards:\n    kind: card\n    size: {WIDTH}mm x {HEIGHT}mm\n    {component}\n"
        f"    layout: [{{text: '{{{{ item.text }}}}', inset: 5, {keys}}}]\n"
        f"    items: {json.dumps(items, ensure_ascii=False)}\n"
    )


@pytest.fixture(name="deck")
def deck_fixture():
    return deck


@pytest.fixture
def cards(game, cli):
    """Takes what `deck` takes. An unexpected warning fails the test."""

    def draw(*arguments, **options):
        result = cli(
            "export", "shop", game(deck(*arguments, **options)), "--preset", "pdf", "--out", "out", "--strict"
        )
        assert result.exit_code == 0, result.output
        pdf = Pdf(next(Path("out/shop").glob("*.pdf")))
        return [Card(pdf, page) for page in range(2, len(pdf) + 1, 2)]

    return draw


@pytest.fixture
def card(cards):
    return lambda *arguments, **options: cards(*arguments, **options)[0]
