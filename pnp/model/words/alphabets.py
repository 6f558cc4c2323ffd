"""Alphabetical order. Babel has none, and ICU needs a compiler, so here are the letters that differ."""

from __future__ import annotations

from unicodedata import normalize

from pnp.model.scalars import without_case_or_accents
from pnp.model.words.locales import codes_of

# In each group, the further letters follow the first as letters of their own. Other accents do not count.
OWN_LETTERS = {
    "es": "nñ",
    "pl": "aą cć eę lł nń oó sś zźż",
    "tr": "cç gğ hı oö sş uü",
    "ro": "aăâ iî sș tț",
    "hu": "oö uü",
    "ru": "ий",
    "uk": "гґ еє иіїй",
    **dict.fromkeys(("cs", "sk"), "cč rř sš zž"),
    **dict.fromkeys(("hr", "sl"), "cčć dđ sš zž"),
    **dict.fromkeys(("sv", "fi"), "zåäö"),
    **dict.fromkeys(("da", "no", "nb", "nn"), "zæøå"),
}
KATAKANA_AS_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ł": "l", "ø": "o", "đ": "d"})


def alphabetical_key(text: str, language: str) -> list[tuple[str, int]]:
    groups = OWN_LETTERS.get(codes_of(language)[-1], "").split()
    places = {letter: (group[0], rank) for group in groups for rank, letter in enumerate(group)}
    key = []
    for sign in normalize("NFC", text.casefold()).translate(KATAKANA_AS_HIRAGANA):
        if sign in places:
            key.append(places[sign])
        else:
            key += [(letter, 0) for letter in without_case_or_accents(sign).translate(LIGATURES)]
    return key
