"""Light markup: **bold**, *italic* and :icons:. Whatever is not valid markup prints as it is."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from pnp.model.formatted import Format, FormattedText, runs_of
from pnp.model.icon_names import FIRST_UNSPACED, icon_pattern
from pnp.text.hyphens import SOFT_HYPHEN

ICON = icon_pattern()
TOKEN = re.compile(rf"\\(?P<escaped>[\\*:])|{ICON}|(?P<stars>\*+)")
RICH_TOKEN = re.compile(rf"\\(?P<escaped>[-\\*:.\[\]{{}}<>&~\"'])|{ICON}|(?P<stars>\*+)")
ITALIC_STARS, BOLD_STARS = 1, 2


class Role(Enum):
    TEXT = auto()
    ESCAPED = auto()  # Rich markup does not look into it.
    MARKER = auto()  # The bullet or number of a list's entry.


class Phrase(NamedTuple):
    text: str  # An icon's name, if `icon`.
    bold: bool = False
    italic: bool = False  # In italic text, this turns it upright.
    icon: bool = False
    format: Format = Format.PLAIN  # From a spreadsheet's cell, or from a tag.
    styles: tuple[str, ...] = ()  # What the spans round it name, the outermost first.
    role: Role = Role.TEXT
    # The rest is for documents alone.
    link: str = ""  # Where a click leads: #id, or an address with a safe scheme.
    anchor: str = ""  # The id of this place, for links and the index.
    note: str = ""  # The key of the footnote whose number this is.
    term: str = ""  # Under which the index lists it.
    is_for_paper: bool = False  # A page number or an address after a link, which a screen does not need.

    @property
    def is_typed(self) -> bool:
        """Whether it is ordinary text, in which there may be more markup or a keyword."""
        return self.role is Role.TEXT and not self.icon


def parse_markup(text: str, rich: bool = False) -> list[Phrase]:
    """With `rich`, a backslash also escapes the signs that `rich.py` reads afterwards."""
    if "*" not in text and ":" not in text and "\\" not in text:
        return literal_phrases(text, 0, len(text))
    pieces: list[Phrase] = []
    openers: list[int] = []
    marked: list[tuple[int, int, int]] = []  # First piece, last piece, and the number of stars.
    position = 0
    for token in (RICH_TOKEN if rich else TOKEN).finditer(text):
        pieces += literal_phrases(text, position, token.start())
        position = token.end()
        if token["icon"]:
            pieces.append(Phrase(token["icon"], icon=True))
            continue
        if token["escaped"]:
            escaped = literal_phrases(text, position - 1, position)[0]
            pieces.append(escaped._replace(role=Role.ESCAPED) if rich else escaped)
            continue
        before, after = text[token.start() - 1 : token.start()], text[position : position + 1]
        stars = len(token["stars"])
        while stars and openers and can_close(before, len(token["stars"]), after):
            waiting = len(pieces[openers[-1]].text)
            if stars + waiting == 3 and after.isalnum():
                break  # The other kind opens here, inside a word.
            taken = min(stars, waiting, 2)
            marked.append((openers[-1], len(pieces), taken))
            pieces[openers[-1]] = Phrase("*" * (waiting - taken))
            stars -= taken
            if waiting == taken:
                openers.pop()
        if 0 < stars <= 3 and can_open(before, len(token["stars"]), after):
            openers.append(len(pieces))
        pieces.append(Phrase("*" * stars))
    pieces += literal_phrases(text, position, len(text))
    return _merged(pieces, marked)


def can_open(before: str, stars: int, after: str) -> bool:
    """A lone star inside a word multiplies, unless the script has no spaces. One at a slash is a wildcard."""
    ends_word = before.isalnum() and (stars == 1 or before < FIRST_UNSPACED)
    if not after.strip() or (ends_word and (after.isdigit() or not after.isalnum())):
        return False
    multiplies = (_is_term(before) or before in (")", "]")) and (_is_term(after) or after == "(")
    return stars > 1 or not (multiplies or after == "/")


def can_close(before: str, stars: int, after: str) -> bool:
    if not before.strip() or (before.isdigit() and after.isdigit()):
        return False
    return stars > 1 or not (before == "/" or (before.isdigit() and _is_term(after)))


def _is_term(sign: str) -> bool:
    """Whether this is a digit, or a letter of a script that has capitals."""
    return sign.isdigit() or sign.upper() != sign.lower()


def literal_phrases(text: str, start: int, end: int) -> list[Phrase]:
    if type(text) is not FormattedText:
        return [Phrase(text[start:end])]
    return [Phrase(words, format=format) for words, format in runs_of(text, start, end)]


def _merged(pieces: list[Phrase], marked: list[tuple[int, int, int]]) -> list[Phrase]:
    changes = {ITALIC_STARS: [0] * (len(pieces) + 1), BOLD_STARS: [0] * (len(pieces) + 1)}
    for first, last, stars in marked:
        changes[stars][first + 1] += 1
        changes[stars][last] -= 1
    phrases: list[Phrase] = []
    italic = bold = 0
    for index, piece in enumerate(pieces):
        italic, bold = italic + changes[ITALIC_STARS][index], bold + changes[BOLD_STARS][index]
        phrases.append(Phrase(piece.text, bold > 0, italic > 0, piece.icon, piece.format, (), piece.role))
    return joined(phrases)


def joined(phrases: Iterable[Phrase]) -> list[Phrase]:
    """Neighbours that look alike become one, so that their letters are shaped together."""
    found: list[Phrase] = []
    for _, group in groupby([phrase for phrase in phrases if phrase.text], key=lambda phrase: phrase[1:]):
        alike = list(group)
        if len(alike) > 1 and alike[0].is_typed:
            alike = [alike[0]._replace(text="".join([phrase.text for phrase in alike]))]
        found += alike
    return found


def unmarked(text: str) -> str:
    """The words alone, with each icon as its name."""
    words = "".join(f"({phrase.text})" if phrase.icon else phrase.text for phrase in parse_markup(text))
    return words.replace(SOFT_HYPHEN, "")
