"""Light markup: **bold**, *italic* and :icons:. Whatever is not valid markup prints as it is."""

from __future__ import annotations

import re
from typing import NamedTuple

ICON = r"(?<![^\W_]):(?P<icon>[^\W\d_][\w-]*):(?![^\W_])"
TOKEN = re.compile(rf"\\(?P<escaped>[\\*:])|{ICON}|(?P<stars>\*+)")


class Span(NamedTuple):
    text: str  # An icon's name, if `icon`.
    bold: bool = False
    italic: bool = False
    icon: bool = False


def parse_markup(text: str) -> list[Span]:
    if "*" not in text and ":" not in text and "\\" not in text:
        return [Span(text)]
    pieces: list[Span] = []
    openers: list[int] = []
    marked: list[tuple[int, int, int]] = []  # First piece, last piece, and 1 for italic or 2 for bold.
    position = 0
    for token in TOKEN.finditer(text):
        pieces.append(Span(text[position : token.start()]))
        position = token.end()
        if not token["stars"]:
            pieces.append(Span(token["icon"] or token["escaped"], icon=bool(token["icon"])))
            continue
        before, after = text[token.start() - 1 : token.start()], text[position : position + 1]
        stars, arithmetic = len(token["stars"]), before.isdigit() and after.isdigit()
        while stars and openers and before.strip() and not arithmetic:
            waiting = len(pieces[openers[-1]].text)
            if stars + waiting == 3 and after.strip() and after.isalnum():
                break  # The other kind opens here, inside a word.
            taken = min(stars, waiting, 2)
            marked.append((openers[-1], len(pieces), taken))
            pieces[openers[-1]] = Span("*" * (waiting - taken))
            stars -= taken
            if waiting == taken:
                openers.pop()
        opens = after.strip() and not (before.isalnum() and (after.isdigit() or not after.isalnum()))
        if 0 < stars <= 3 and opens:
            openers.append(len(pieces))
        pieces.append(Span("*" * stars))
    pieces.append(Span(text[position:]))
    return _merged(pieces, marked)


def _merged(pieces: list[Span], marked: list[tuple[int, int, int]]) -> list[Span]:
    changes = {1: [0] * (len(pieces) + 1), 2: [0] * (len(pieces) + 1)}
    for first, last, kind in marked:
        changes[kind][first + 1] += 1
        changes[kind][last] -= 1
    spans: list[Span] = []
    italic = bold = 0
    for index, piece in enumerate(pieces):
        italic, bold = italic + changes[1][index], bold + changes[2][index]
        span = Span(piece.text, bold > 0, italic > 0, piece.icon)
        if spans and not span.icon and spans[-1][1:] == span[1:]:
            spans[-1] = span._replace(text=spans[-1].text + span.text)
        elif span.text:
            spans.append(span)
    return spans


def unmarked(text: str) -> str:
    """The words alone, with each icon as its name."""
    return "".join(f"({span.text})" if span.icon else span.text for span in parse_markup(text))
