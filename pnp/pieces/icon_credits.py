"""Finds the game-icons.net icons in finished drawings, and words the credit that their licence asks for."""

from __future__ import annotations

from collections.abc import Iterable

from pnp.drawing.primitives import Drawing, Path
from pnp.drawing.walks import walk
from pnp.model.words import sentences
from pnp.model.words.words import Words
from pnp.pieces.game_icons import SOURCE, game_icon_authors

LICENCE = "https://creativecommons.org/licenses/by/3.0/"


def game_icons_in(drawings: Iterable[Drawing | None]) -> set[str]:
    """It goes by each drawing's encoded form, so that pieces from the cache need not be unpacked."""
    waiting = [drawing for drawing in drawings if drawing]
    seen: set[Drawing] = set()
    names: set[str] = set()
    while waiting:
        drawing = waiting.pop()
        if drawing not in seen:
            seen.add(drawing)
            waiting += drawing.encoded.drawings
            if SOURCE in drawing.encoded.text:
                origins = [part.origin for part, _ in walk(drawing.children) if isinstance(part, Path)]
                sources = [origin.content for origin in origins if origin and origin.span is None]
                names.update(source.removeprefix(SOURCE) for source in sources if source.startswith(SOURCE))
    return names


def icon_credit(names: Iterable[str], words: Words) -> str:
    """The credit for these game-icons.net icons. Empty if there are none."""
    each = [game_icon_authors()[name] for name in names]
    if not each:
        return ""
    authors = sorted({author for found in each for author in found}, key=str.casefold)
    if not all(each):
        authors.append(words.say(sentences.OTHER_AUTHORS if authors else sentences.UNNAMED_AUTHORS))
    credit = words.say(sentences.ICON_CREDIT, authors=words.listing(authors))
    return f"{credit}\n{words.say(sentences.ICON_LICENCE, address=LICENCE)}"
