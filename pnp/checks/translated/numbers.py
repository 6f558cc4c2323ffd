"""The numbers in a text, however its language writes them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

NUMBER = re.compile(
    r"(?:(?<![0-9A-Za-z)%])([-+−–]))?"
    r"([1-9]\d{0,2}(?:[,.'’ ٬]\d{3})+(?!\d)(?:[.,٫]\d+)?|\d+(?:[.,٫]\d+)?)"
)
GROUPED = re.compile(r"([1-9]\d{0,2}([,.'’ ٬])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,٫](\d+))?")
# For each language, patterns for the words that say 0, 1, 2 and so on. Translators spell out small numbers.
WORDS = {
    "en": r"zero|no|none|nothing one|an?|once|first|single|each two|twice|second|both|double|pair "
    r"three|thrice|third|triple four\w* five|fifth six\w* seven\w* eight\w* nine|ninth ten|tenth "
    r"eleven\w* twelve|twelfth|dozen",
    "de": r"null|kein\w*|nichts ein\w*|erst\w*|jede\w* zwei\w*|beide\w*|doppelt\w* drei\w*|dritt\w* vier\w* "
    r"fünf\w* sechs\w* sieb\w* acht\w* neun\w* zehn\w* elf\w* zwölf\w*",
    "fr": r"zéro|aucune? une?|premi\w+|chaque deux\w*|seconde?|double trois\w* quatr\w+ cinq\w* six\w* "
    r"sept\w* huit\w* neu[fv]\w* dix\w* onz\w+ douz\w+",
    "es": r"cero|ning\w+ un[oa]?|primer\w*|cada dos|segund\w+|amb[oa]s|doble tres|tercer\w* cuatro|cuart\w+ "
    r"cinco|quint\w+ seis|sext\w+ siete ocho nueve diez once doce",
    "it": r"zero|nessun\w* un[oa]?|prim[oa]|ogni due|second[oa]|entramb\w tre|terz[oa] quattro|quart[oa] "
    r"cinque|quint[oa] sei sette otto nove dieci undici dodici",
    "pt": r"zero|nenhum\w* uma?|primeir\w+|cada dois|duas|segund\w+|amb[oa]s três|terceir\w+ quatro|quart\w+ "
    r"cinco|quint\w+ seis sete oito nove dez onze doze",
    "nl": r"nul|geen [eé][eé]n\w*|eerste twee\w*|beide drie\w*|derde vier\w* vijf\w* zes\w* zeven\w* acht\w* "
    r"negen\w* tien\w* elf\w* twaalf\w*",
    "pl": r"zer\w+ jed\w+|raz|pierwsz\w+ dw\w+|drug\w+ tr[zó]\w+ czt\w+|czw\w+ pi[ęą]\w+ sz[eó]\w+ "
    r"si[eó]d\w+ o[sś]\w*m\w*|ósm\w+ dziewi\w+ dziesi\w+",
    "ru": r"н[оу]л\w+ од\w*н\w*|перв\w+ дв\w+|втор\w+ тр[иеё]\w* чет\w+ пят\w+ шест\w+ сем\w+ вос\w+ "
    r"девят\w+ десят\w+",
    "ar": r"صفر \w*واحد\w* \w+ان|\w+ين \w*ثلاث\w* \w*ربع\w* \w*خمس\w* ستة? \w*سبع\w* \w*ثمان\w* "
    r"\w*تسع\w* \w*عشر\w*",
}
HAN = "[零〇] 一 [二两兩] 三 四 五 六 七 八 九 十 十一 十二"
# These have no article, so that "Draw 1 card" becomes the noun alone.
WITHOUT_ARTICLE = ("pl", "ru", "ar")


class Number(NamedTuple):
    typed: str
    sign: str  # Empty, + or -.
    readings: frozenset[str]  # 1.500 has two.


def unmatched_numbers(source: str, text: str, languages: tuple[str, str]) -> tuple[list[str], list[str]]:
    """Those that only the source has, and those that only the translation has."""
    source, text = _with_plain_digits(source), _with_plain_digits(text)
    lacking, extra = _without_pairs(_numbers(source), _numbers(text))
    if _digit_runs(lacking) == _digit_runs(extra) and len(lacking) != len(extra):
        return [], []  # A list like 1,2 has been given a space.
    return _unspelled(lacking, text, languages[1]), _unspelled(extra, source, languages[0])


def _with_plain_digits(text: str) -> str:
    text = unicodedata.normalize("NFKC", re.sub("[，、]", ", ", text))
    return re.sub(r"\d", lambda digit: str(unicodedata.digit(digit[0])), text)


def _numbers(text: str) -> list[Number]:
    found = []
    for match in NUMBER.finditer(text):
        sign, digits = match[1] or "", match[2]
        readings = set()
        if grouped := GROUPED.fullmatch(digits):
            readings.add(_value(re.sub(r"\D", "", grouped[1]), grouped[3] or ""))
        if plain := re.fullmatch(r"(\d+)(?:[.,٫](\d+))?", digits):
            readings.add(_value(plain[1], plain[2] or ""))
        found.append(Number(match[0], re.sub("[−–]", "-", sign), frozenset(readings or [digits])))
    return found


def _value(whole: str, decimals: str) -> str:
    return f"{whole.lstrip('0') or 0}.{decimals.rstrip('0')}".rstrip(".")


def _without_pairs(ours: list[Number], theirs: list[Number]) -> tuple[list[Number], list[Number]]:
    waiting: dict[str, dict[str, list[int]]] = {}  # By reading, and then by sign.
    for index, number in enumerate(theirs):
        for reading in number.readings:
            waiting.setdefault(reading, {}).setdefault(number.sign, []).append(index)
    paired: set[int] = set()

    def pair(number: Number, signs: Sequence[str]) -> bool:
        for indexes in (waiting.get(r, {}).get(sign, []) for r in sorted(number.readings) for sign in signs):
            while indexes:
                if (index := indexes.pop()) not in paired:
                    paired.add(index)
                    return True
        return False

    left = [number for number in ours if not pair(number, [number.sign])]
    # '+2' may become 'gain 2', but not '-2'.
    left = [number for number in left if not pair(number, [""] if number.sign else ["+", "-"])]
    return left, [number for index, number in enumerate(theirs) if index not in paired]


def _digit_runs(numbers: Sequence[Number]) -> list[str]:
    return [run for number in numbers for run in re.findall(r"\d+", number.typed)]


def _unspelled(numbers: Sequence[Number], other_text: str, language: str) -> list[str]:
    """Without those that the other text says in words."""
    language = language.partition("-")[0].lower()
    is_han = language in ("ja", "zh")
    patterns = HAN.split() if is_han else [rf"\b(?:{words})\b" for words in WORDS.get(language, "").split()]
    spelled = {str(n) for n, pattern in enumerate(patterns) if re.search(pattern, other_text, re.IGNORECASE)}
    if language in WITHOUT_ARTICLE or not patterns:
        spelled.add("1")
    return [number.typed for number in numbers if not number.readings & spelled]
