"""Rich markup: styled spans, lists, quotes and a few HTML tags, on top of the light markup."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from html import unescape
from html.entities import html5

from pnp.model.formatted import Format, from_runs
from pnp.text.markup import Phrase, Role, joined, literal_phrases, parse_markup
from pnp.text.quotes import quote_marks

TAGS = {
    **dict.fromkeys(("b", "strong"), Format.BOLD),
    **dict.fromkeys(("i", "em"), Format.ITALIC),
    **dict.fromkeys(("s", "strike", "del"), Format.STRUCK),
    "u": Format.UNDERLINED,
    "sup": Format.RAISED,
    "sub": Format.LOWERED,
}
# The names that a span may give, besides styles and colours.
SPAN_FORMATS = {
    "bold": Format.BOLD,
    "italic": Format.ITALIC,
    "underline": Format.UNDERLINED,
    "strike": Format.STRUCK,
    "raised": Format.RAISED,
    "lowered": Format.LOWERED,
    "small_caps": Format.SMALL_CAPS,
}
LINE_BREAK = "\u2028"  # Unlike a line end, it starts no paragraph.
DEEPEST_SPAN = 16
SPAN_END = r"\]\{(?P<names>[^{}\[\]\n]{1,100})\}"
TAG = rf"<(?P<slash>/?)(?P<tag>{'|'.join(TAGS)})>"
BREAK, ENTITY = r"(?P<br><br ?/?>)", r"(?P<entity>&(?:[a-z][a-z0-9]{1,30}|#[0-9]{1,7}|#x[0-9a-f]{1,6});)"
TOKEN = re.compile(rf"{SPAN_END}|{TAG}|{BREAK}|{ENTITY}|(?<!~)~~(?!~)|[\[\]]", re.IGNORECASE)
RICH_SIGN = re.compile(rf"\[[^\[\]\n]{{1,60}}{SPAN_END}|{TAG}|{BREAK}|{ENTITY}|\\\\|\\n", re.IGNORECASE)
MARKER = re.compile(r"(?:^|(?<=[\n\r\u2028]))( {0,12})(?:[-•*]|(\d{1,3}[.)])) +(?![ \n\r\u2028])")
BACKSLASH_MARK = "\ufdd6"  # A noncharacter, so no text holds it.


def parse_text(text: str, markup: str, language: str = "") -> list[Phrase]:
    """`markup` is basic, rich or none. With no language, quotes stay as they are."""
    if markup == "basic":
        return parse_markup(text)
    if markup == "none":
        return literal_phrases(text, 0, len(text))
    # First, so that the n does not seem to be a letter before an icon or a star.
    text = text.replace("\\\\", BACKSLASH_MARK).replace("\\n", "\n").replace(BACKSLASH_MARK, "\\\\")
    return enriched(parse_markup(text, rich=True), language, lists=True)


def enriched(phrases: Sequence[Phrase], language: str, lists: bool = False) -> list[Phrase]:
    """Reads the rich markup in phrases whose light markup, or Markdown, has been read."""
    found = _Spans(phrases).phrases()
    if lists:
        found = list(_with_markers(joined(found)))
    if language:
        found = _with_quotes(found, language)
    return joined([p._replace(role=Role.TEXT) if p.role is Role.ESCAPED else p for p in found])


def span_names(listed: str) -> tuple[str, ...]:
    """Commas part them, except in the brackets of a gradient or of rgb()."""
    names, depth = [""], 0
    for sign in listed:
        depth += (sign == "(") - (sign == ")")
        if sign == "," and depth <= 0:
            names.append("")
        else:
            names[-1] += sign
    return tuple(filter(None, map(str.strip, names)))


def first_rich_sign(text: str) -> str:
    """The first thing in a text that only rich markup would read."""
    if "<" not in text and "&" not in text and "\\" not in text and "]{" not in text:
        return ""
    signs = (sign for sign in RICH_SIGN.finditer(text) if sign[0] != "\\\\")
    return next((sign[0] for sign in signs if not sign["entity"] or _character(sign[0])), "")


def may_read_differently(text: str) -> bool:
    """Whether it matters which markup a text is read for, quotes apart."""
    return any(sign in text for sign in "<&[~*:\\") or bool(MARKER.search(text))


def as_light_markup(text: str, markup: str) -> str:
    """The same words, for a place that reads only light markup. Bold and the like become a cell's formats."""
    if markup == "basic" or not may_read_differently(text):
        return text
    runs = []
    for phrase in parse_text(text, markup):
        words = re.sub(r"[\\*:]", r"\\\g<0>", phrase.text).replace(LINE_BREAK, "\n")
        runs.append((f":{phrase.text}:" if phrase.icon else words, format_of(phrase)))
    return from_runs(runs)


def format_of(phrase: Phrase) -> Format:
    """All of its look that needs no theme."""
    format = phrase.format
    for name in (*phrase.styles, "bold" if phrase.bold else "", "italic" if phrase.italic else ""):
        format |= SPAN_FORMATS.get(name, Format.PLAIN)
    return format


class _Spans:
    """Pairs up brackets and tags. One with no partner prints as it is."""

    def __init__(self, phrases: Sequence[Phrase]) -> None:
        self._pieces: list[Phrase] = []
        self._waiting: dict[str, list[int]] = {}  # The pieces that opened something, by its sign or tag.
        self._starts: dict[int, Format | tuple[str, ...]] = {}
        self._ends: dict[int, Format | tuple[str, ...]] = {}
        for phrase in phrases:
            position = 0
            for token in TOKEN.finditer(phrase.text) if phrase.is_typed else ():
                self._pieces.append(phrase._replace(text=phrase.text[position : token.start()]))
                self._pieces.append(self._read(token, phrase._replace(text=token[0])))
                position = token.end()
            self._pieces.append(phrase._replace(text=phrase.text[position:]))

    def _read(self, token: re.Match[str], piece: Phrase) -> Phrase:
        sign, before = token[0], token.string[token.start() - 1 : token.start()]
        after = token.string[token.end() : token.end() + 1]
        if token["br"]:
            return piece._replace(text=LINE_BREAK)
        if token["entity"]:
            return piece._replace(text=_character(sign) or sign, role=Role.ESCAPED)
        if token["names"]:
            self._close("[", span_names(token["names"]))
        elif token["slash"]:
            self._close(token["tag"].lower(), TAGS[token["tag"].lower()])
        elif sign == "]":
            self._close("[", ())
        elif sign == "~~" and self._waiting.get(sign) and not before.isspace():
            self._close(sign, Format.STRUCK)
        elif sign != "~~" or not after.isspace():
            self._waiting.setdefault((token["tag"] or sign).lower(), []).append(len(self._pieces))
        return piece

    def _close(self, opener: str, look: Format | tuple[str, ...]) -> None:
        if waiting := self._waiting.get(opener):
            start = waiting.pop()
            if look:
                self._starts[start] = self._ends[len(self._pieces)] = look

    def phrases(self) -> list[Phrase]:
        formats: Counter[Format] = Counter()
        spans: list[tuple[str, ...]] = []
        found = []
        for index, piece in enumerate(self._pieces):
            look, starts = self._starts.get(index) or self._ends.get(index), index in self._starts
            if isinstance(look, Format):
                formats[look] += 1 if starts else -1
            elif look and starts:
                spans.append(look)
            elif look:
                spans.pop()
            elif piece.text:
                format = piece.format | Format(sum(each for each, depth in formats.items() if depth > 0))
                names = tuple(name for names in spans[-DEEPEST_SPAN:] for name in names)
                found.append(piece._replace(format=format, styles=names))
        return found


def _character(entity: str) -> str:
    """Empty if HTML has no such entity."""
    return unescape(entity) if entity[1] == "#" else html5.get(entity[1:], "")


def _with_markers(phrases: Sequence[Phrase]) -> Iterator[Phrase]:
    """The sign that starts a list's entry becomes a phrase of its own."""
    at_line_start = True
    for phrase in phrases:
        position = 0
        for marker in MARKER.finditer(phrase.text) if phrase.is_typed else ():
            if marker.start() or at_line_start:
                yield phrase._replace(text=phrase.text[position : marker.start()])
                yield phrase._replace(text=f"{marker[1]}{marker[2] or '•'} ", role=Role.MARKER)
                position = marker.end()
        yield phrase._replace(text=phrase.text[position:])
        at_line_start = phrase.text.endswith(("\n", "\r", LINE_BREAK))


def _with_quotes(phrases: list[Phrase], language: str) -> list[Phrase]:
    marks = quote_marks("".join([phrase.text for phrase in phrases]), language)
    if not marks:
        return phrases
    quoted, start = [], 0
    for phrase in phrases:
        text = "".join([marks.get(at, sign) for at, sign in enumerate(phrase.text, start)])
        quoted.append(phrase._replace(text=text) if phrase.is_typed else phrase)
        start += len(phrase.text)
    return quoted
