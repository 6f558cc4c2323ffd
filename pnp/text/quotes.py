"""Turns typewriter quotes into those of a language."""

from __future__ import annotations

import re
from typing import NamedTuple

from pnp.model.icon_names import FIRST_UNSPACED

APOSTROPHE = "’"
QUOTE = re.compile("[\"']")
BEFORE_OPENING = "([{<–—-/"
ELISION = re.compile(r"(?:\d\ds|em|til|tis|twas|n)\b", re.IGNORECASE)  # As in '90s and 'em.


class Marks(NamedTuple):
    double: tuple[str, str]
    single: tuple[str, str]


ENGLISH = Marks(("“", "”"), ("‘", "’"))
LANGUAGES = {
    "de-ch": Marks(("«", "»"), ("‹", "›")),
    "pt-pt": Marks(("«", "»"), ("“", "”")),
    "fr": Marks(("«\xa0", "\xa0»"), ("“", "”")),
    "hu": Marks(("„", "”"), ("»", "«")),
    **dict.fromkeys(("de", "cs", "sk", "sl", "bg", "et", "is", "lt", "hr"), Marks(("„", "“"), ("‚", "‘"))),
    **dict.fromkeys(("es", "it", "ca", "el"), Marks(("«", "»"), ("“", "”"))),
    **dict.fromkeys(("ru", "uk", "be"), Marks(("«", "»"), ("„", "“"))),
    **dict.fromkeys(("pl", "ro"), Marks(("„", "”"), ("«", "»"))),
    **dict.fromkeys(("sv", "fi", "he"), Marks(("”", "”"), ("’", "’"))),
    **dict.fromkeys(("no", "nb", "nn"), Marks(("«", "»"), ("‘", "’"))),
    **dict.fromkeys(("ar", "fa"), Marks(("«", "»"), ("‹", "›"))),
    **dict.fromkeys(("ja", "zh-tw", "zh-hant", "zh-hk"), Marks(("「", "」"), ("『", "』"))),
}


def quote_marks(text: str, language: str) -> dict[int, str]:
    """What to print for the quotes in a text, by position. Those of 6" and 5' stay as they are."""
    code = language.lower().replace("_", "-")
    marks = LANGUAGES.get(code) or LANGUAGES.get(code.partition("-")[0], ENGLISH)
    is_open = {'"': False, "'": False}
    found: dict[int, str] = {}
    opened_at = -2
    for quote in QUOTE.finditer(text):
        sign, at = quote[0], quote.start()
        before, after = text[at - 1 : at], text[at + 1 : at + 2]
        opening, closing = marks.double if sign == '"' else marks.single
        starts_word = not before.strip() or before in BEFORE_OPENING or opened_at == at - 1
        if sign == "'" and ((before.isalnum() and after.isalpha()) or ELISION.match(text, at + 1)):
            found[at] = APOSTROPHE
        elif is_open[sign] and not (before.isspace() and after.isalnum()):
            found[at], is_open[sign] = closing, False
        elif after.strip() and (starts_word or (sign == '"' and _may_precede_a_quote(before))):
            found[at], is_open[sign], opened_at = opening, True, at
        elif sign == "'" and before.isalpha():
            found[at] = APOSTROPHE
    return found


def _may_precede_a_quote(sign: str) -> bool:
    """Punctuation, or a sign of a script that is written without spaces."""
    return not sign.isalnum() or sign >= FIRST_UNSPACED
