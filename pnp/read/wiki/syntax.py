"""Parses the part of MediaWiki's syntax that decks use: templates, links, tags, lists and entities.

Whatever is opened and never closed stays text, as on the wiki. Bold and italic quotes stay text too.
"""

from __future__ import annotations

import html
import re
from itertools import groupby
from typing import NamedTuple

DEEPEST = 30
NEVER_CLOSED = ("br", "hr", "wbr", "img")
SCHEME = r"(?:(?:https?|ftps?|irc):)?//|mailto:"
TOKEN = re.compile(
    r"(?P<comment><!--.{0,20000}?-->)"
    r"|<(?P<verbatim>nowiki|pre)>(?P<content>.{0,20000}?)</(?P=verbatim)>"
    r"|(?P<entity>&(?:\w{2,32}|#\d{1,7}|#x[0-9a-f]{1,6});)"
    r"|(?P<tag><(?P<closing>/?)(?P<name>[a-z][a-z0-9]*)(?:\s[^<>]{0,1000}?)?(?P<empty>/?)>)"
    rf"|(?P<opener>\{{\{{|\[\[|\[(?={SCHEME}))"
    r"|(?P<closer>\}\}|\])"
    r"|(?P<bar>\|)"
    r"|(?P<bullets>^[*#:;]+)"
    r"|(?P<rule>^-{4,})",
    re.IGNORECASE | re.DOTALL | re.MULTILINE,
)


class Entity(NamedTuple):
    character: str


class Tag(NamedTuple):
    name: str
    contents: list[Part]
    source: str


class WikiLink(NamedTuple):
    page: str  # Empty for an address outside the wiki.
    shown: list[Part]


class Parameter(NamedTuple):
    name: str  # Empty if it has none.
    value: list[Part]
    source: str  # Of the value.


class Call(NamedTuple):
    name: str
    parameters: list[Parameter]
    source: str


Part = str | Entity | Tag | WikiLink | Call


class _Located(NamedTuple):
    part: Part
    start: int
    end: int


def parse(text: str) -> list[Part]:
    return _Parser(text).parse()


class _Parser:
    """Keeps all parts in one list. A closer replaces those since its opener with a single part."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._parts: list[_Located] = []
        self._open: list[tuple[str, int]] = []  # Each opener, and its index in the parts.

    def parse(self) -> list[Part]:
        position = 0
        while token := TOKEN.search(self._text, position):
            self._add(self._text[position : token.start()], position, token.start())
            position = self._take(token)
        self._add(self._text[position:], position, len(self._text))
        return _joined(self._parts)

    def _add(self, part: Part, start: int, end: int) -> None:
        if part != "":
            self._parts.append(_Located(part, start, end))

    def _take(self, token: re.Match[str]) -> int:
        """Handle a token, and return the position after it."""
        start, end = token.span()
        part: Part = token[0]
        name = (token["name"] or "").lower()
        if token["comment"]:
            part = ""
        elif token["verbatim"]:
            part = Tag("nowiki", [token["content"]], token[0])
        elif token["entity"] and html.unescape(token[0]) != token[0]:
            part = Entity(html.unescape(token[0]))
        elif token["empty"] or name in NEVER_CLOSED:
            part = Tag(name, [], token[0])
        elif token["bullets"]:
            for sign in token[0][:-1]:
                self._add(Tag("li" if sign in "*#" else "dd", [], sign), start, start)
            part = Tag("li" if token[0][-1] in "*#" else "dd", [], token[0])
        elif token["rule"]:
            part = Tag("hr", [], token[0])
        elif token["opener"] or (name and not token["closing"]):
            self._open = [*self._open[-DEEPEST:], (name or token[0], len(self._parts))]
        elif self._text.startswith("]]", start) and self._close("[[", end + 1):
            return end + 1
        elif (name or token["closer"]) and self._close(name or {"}}": "{{", "]": "["}[token[0]], end):
            return end
        self._add(part, start, end)
        return end

    def _close(self, opener: str, end: int) -> bool:
        """Make one part of all since the latest such opener, if that is valid."""
        depth = next((n for n in reversed(range(len(self._open))) if self._open[n][0] == opener), None)
        if depth is None:
            return False
        index = self._open[depth][1]
        start, inside = self._parts[index].start, self._parts[index + 1 :]
        part: Part | None
        if opener == "{{":
            part = self._call(inside, self._text[start:end])
        elif opener == "[[":
            part = _wiki_link(inside)
        elif opener == "[":
            part = _external_link(_joined(inside))
        else:
            part = Tag(opener, _joined(inside), self._text[start:end])
        if part is None:
            del self._open[depth]
            return False
        del self._open[depth:]
        self._parts[index:] = [_Located(part, start, end)]
        return True

    def _call(self, inside: list[_Located], source: str) -> Call | None:
        head, *sections = _between_bars(inside)
        name = self._source(head).strip()
        if not name or re.search(r"[\[\]<>\n]", re.sub(r"<!--.*?-->", "", name, flags=re.DOTALL)):
            return None
        return Call(name, [self._parameter(section) for section in sections], source)

    def _parameter(self, section: list[_Located]) -> Parameter:
        for index, (part, start, end) in enumerate(section):
            if isinstance(part, str) and "=" in part:
                before, _, after = part.partition("=")
                name = "".join(p for p in _joined(section[:index]) if isinstance(p, str)) + before
                value = [_Located(after, start + len(before) + 1, end), *section[index + 1 :]]
                return Parameter(name.strip(), _joined(value), self._source(value))
        return Parameter("", _joined(section), self._source(section))

    def _source(self, parts: list[_Located]) -> str:
        return self._text[parts[0].start : parts[-1].end] if parts else ""


def _between_bars(parts: list[_Located]) -> list[list[_Located]]:
    sections: list[list[_Located]] = [[]]
    for located in parts:
        if located.part == "|":
            sections.append([])
        else:
            sections[-1].append(located)
    return sections


def _wiki_link(inside: list[_Located]) -> WikiLink | None:
    head = _between_bars(inside)[0]
    page = "".join(part for part in _joined(head) if isinstance(part, str))
    if re.search(r"[\[\]{}<>\n]", page):
        return None
    return WikiLink(page.strip(), _joined(inside[len(head) + 1 :] or head))


def _external_link(inside: list[Part]) -> WikiLink | None:
    if not isinstance(inside[0], str) or any(isinstance(part, str) and "\n" in part for part in inside):
        return None
    address, _, title = inside[0].partition(" ")
    return WikiLink("", [title, *inside[1:]] if title or inside[1:] else [address])


def _joined(located: list[_Located]) -> list[Part]:
    """The parts, with neighbouring texts as one."""
    parts: list[Part] = []
    for is_text, run in groupby((entry.part for entry in located), lambda part: isinstance(part, str)):
        neighbours = list(run)
        parts += ["".join(map(str, neighbours))] if is_text else neighbours
    return parts
