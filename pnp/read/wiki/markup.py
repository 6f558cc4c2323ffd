"""A stretch of wiki text to light markup or Markdown."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from typing import assert_never

from pnp.expr.wording import plain
from pnp.model.formatted import Format, from_runs
from pnp.read.wiki.syntax import Call, Entity, Part, Tag, WikiLink

BOLD, ITALIC = "**", "*"
STYLE_TAGS = {"b": BOLD, "strong": BOLD, "i": ITALIC, "em": ITALIC, "cite": ITALIC}
BREAKING_TAGS = {"br", "hr", "p", "div", "center", "blockquote", "ul", "ol", "tr", "table", "dd", "dt"}
PLAIN_TAGS = {"font", "span", "small", "big", "tt", "code", "td", "th"}
FORMAT_TAGS = {
    "s": Format.STRUCK,
    "strike": Format.STRUCK,
    "u": Format.UNDERLINED,
    "sup": Format.RAISED,
    "sub": Format.LOWERED,
}
SIGNS = {"!": "|", "=": "=", "clear": "", "-": ""}
JOINER = "\u2060"  # Prints nothing, and keeps stars apart where they would be misread.

Run = tuple[str, frozenset[str]]
# Told of what cannot be printed: "picture" or "template", and its name.
Complain = Callable[[str, str], None]


def to_markup(parts: Iterable[Part], complain: Complain, escape: Callable[[str], str] = str) -> str:
    """`escape` is for the page's own text. Entities and <nowiki> are always escaped."""
    runs = list(_Walk(complain, escape).runs(parts, frozenset()))
    text = _marked((words, styles & {BOLD, ITALIC}) for words, styles in runs)
    text = re.sub(r"\n{3,}", "\n\n", re.sub(r" *\n *", "\n", re.sub(" {2,}", " ", text))).strip()
    return _formatted(text, runs) if any(styles & FORMAT_TAGS.keys() for _, styles in runs) else text


def _formatted(text: str, runs: list[Run]) -> str:
    """Gives each letter the format of its run. Marking has changed only the stars and spaces between them."""
    formats = [
        Format(sum({FORMAT_TAGS[tag] for tag in styles if tag in FORMAT_TAGS}))
        for words, styles in runs
        for sign in words
        if _is_kept(sign)
    ]
    formats.append(Format.PLAIN)
    signs, count = [], 0
    for sign in text:
        signs.append((sign, formats[count] if _is_kept(sign) else formats[count - 1] & formats[count]))
        count += _is_kept(sign)
    return from_runs(signs)


def _is_kept(sign: str) -> bool:
    return not sign.isspace() and sign not in ("*", JOINER)


class _Walk:
    def __init__(self, complain: Complain, escape: Callable[[str], str]) -> None:
        self._complain, self._escape = complain, escape
        self._quoted: frozenset[str] = frozenset()

    def runs(self, parts: Iterable[Part], styles: frozenset[str]) -> Iterator[Run]:
        for part in parts:
            match part:
                case Entity(character):
                    yield plain(character).replace("\n", " "), styles | self._quoted
                case Tag():
                    yield from self._tag(part, styles)
                case WikiLink(page, shown):
                    space, _, name = page.partition(":")
                    if space.lower() in ("file", "image"):
                        self._complain("picture", name.strip())
                    elif space.lower() != "category":
                        yield from self.runs(shown, styles)
                case Call(name) if name in SIGNS:
                    yield SIGNS[name], styles | self._quoted
                case Call(name, _, source):
                    self._complain("template", name)
                    yield from self._text(source, styles)
                case str():
                    yield from self._text(part, styles)
                case _:
                    assert_never(part)

    def _tag(self, tag: Tag, styles: frozenset[str]) -> Iterator[Run]:
        name, inside = tag.name, tag.contents
        if name == "nowiki":
            yield plain("".join(map(str, inside))), styles | self._quoted
        elif name == "li":
            yield "\v• ", styles
            yield from self.runs(inside, styles)
        elif name in STYLE_TAGS:
            yield from self.runs(inside, styles | {STYLE_TAGS[name]})
        elif name in FORMAT_TAGS:
            yield from self.runs(inside, styles | {name})
        elif name in BREAKING_TAGS | PLAIN_TAGS:
            edge = _edge_of(name)
            yield edge, styles
            yield from self.runs(inside, styles)
            yield (edge if inside else ""), styles
        else:
            yield from self._text(tag.source, styles)

    def _text(self, text: str, styles: frozenset[str]) -> Iterator[Run]:
        for piece in re.split(r"('{5}|'{3}(?!')|'{2}(?!')|\n[ \t\n]*|<li>|</?[biBI]>)", text):
            if piece in ("''", "'''", "'''''"):
                self._quoted ^= {2: {ITALIC}, 3: {BOLD}, 5: {BOLD, ITALIC}}[len(piece)]
            elif re.fullmatch("</?[biBI]>", piece):  # One that has no partner.
                style = {STYLE_TAGS[piece[-2].lower()]}
                self._quoted = self._quoted - style if "/" in piece else self._quoted | style
            elif piece.lower() == "<li>":
                yield "\v• ", styles
            elif piece[:1] == "\n":
                self._quoted = frozenset()
                yield "\n\n" if piece.count("\n") > 1 else " ", styles
            else:
                yield self._escape(piece.replace("\t", " ")), styles | self._quoted


def _marked(runs: Iterable[Run]) -> str:
    """Stars stand against the words that they mark, and close in the order in which they opened."""
    out: list[str] = []
    open: list[str] = []
    gap = ""
    for text, styles in [*runs, ("\0", frozenset[str]())]:
        words = text.strip(" \n\v")
        if not words:
            gap += text
            continue
        gap += text[: text.index(words)]
        closing = ""
        while not styles.issuperset(open):
            closing += open.pop()
        new = sorted(styles.difference(open), reverse=True)
        before = out[-1][-1] if out else " "
        misread = closing and (new or (before + words[0]).isdigit())
        misread = misread or (closing and before == "/") or (new and (before.isalnum() or before in ")]"))
        if not gap and misread:
            gap = JOINER
        out += [closing + gap + "".join(new) + words]
        open, gap = open + new, text[text.index(words) + len(words) :]
    return re.sub(r"[ \n]*\v[ \v\n]*", "\n", "".join(out)[:-1])


def _edge_of(tag: str) -> str:
    """What parts a tag's contents from the text around it."""
    if tag == "br":
        return "\n"
    if tag in BREAKING_TAGS:
        return "\v"
    return " " if tag in ("td", "th") else ""
