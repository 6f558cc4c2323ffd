"""A Dvorak deck, as pasted from its wiki: the cards, the infobox and the special rules."""

from __future__ import annotations

import re
from bisect import bisect
from itertools import accumulate, pairwise

from pnp.model.diagnostics import Problem, Report
from pnp.model.source import Node, Span
from pnp.read.decoding import read_text
from pnp.read.list_request import ItemList, ListRequest
from pnp.read.wiki.markup import to_markup
from pnp.read.wiki.prose import to_markdown
from pnp.read.wiki.syntax import Call, parse

# From the card template's parameters to the fields of the dvorak layout.
FIELDS = {
    "title": "name",
    "type": "type",
    "cornervalue": "cost",
    "bgcolor": "color",
    "image": "art",
    "text": "text",
    "flavortext": "flavor",
    "creator": "creator",
}
HINTS_FOR_THE_WIKI = ("longtitle", "longtext", "minicard", "imgback")
CALL = re.compile(r"\{\{\s*(?:template\s*:\s*)?(card|infobox|subpage)\s*(?=\||\}\}|\Z)", re.IGNORECASE)
HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)|<(nowiki|pre)>.{0,20000}?</\1>", re.DOTALL | re.IGNORECASE)
SIGNATURE = re.compile(r"^[-–— ]+|\s*\(talk\)|\s*\d\d?:\d\d, \d\d? \w+ \d{4}( \(\w+\))?", re.IGNORECASE)


def read_items(request: ListRequest, report: Report) -> list[ItemList]:
    source = read_text(request.data, request.name, report, request.options.encoding)
    return [_Page(source, request, report).read()]


def _blanked(text: str) -> str:
    return "\n" * text.count("\n")


def _as_typed(call: Call, name: str) -> str:
    return next((given.source.strip() for given in call.parameters if given.name.lower() == name), "")


class _Page:
    def __init__(self, source: Node, request: ListRequest, report: Report) -> None:
        assert isinstance(source.value, str)
        self._start, self._request, self._report = source.span, request, report
        self._text = HIDDEN.sub(self._hidden, source.value)
        self._line_ends = list(accumulate(len(line) + 1 for line in self._text.split("\n")))
        self._cards: dict[tuple[tuple[str, str], ...], tuple[Span, int]] = {}
        self._about: dict[str, Node] = {}

    def _hidden(self, found: re.Match[str]) -> str:
        """A comment as its line ends alone, and <nowiki> with braces that start no call."""
        if found[1]:
            return f"<nowiki>{found[0][len(found[1]) + 2 : -len(found[1]) - 3]}</nowiki>".replace(
                "{{", "{\u2060{"
            )
        if not found[0].endswith("-->"):
            span = self._start._replace(line=found.string.count("\n", 0, found.start()) + 1)
            self._report.warning(
                "wiki-call", "this comment hides the rest of the page", span, "end it with -->"
            )
        return f"<!--{_blanked(found[0])}-->" if "\n" in found[0] else ""

    def read(self) -> ItemList:
        """Each call is parsed apart from the next, so that a broken one costs no other."""
        calls = list(CALL.finditer(self._text))
        starts = [*(call.start() for call in calls), len(self._text)]
        prose = [self._text[: starts[0]]]
        for call, (start, end) in zip(calls, pairwise(starts), strict=True):
            stretch, span = (
                self._text[start:end],
                self._start._replace(line=bisect(self._line_ends, start) + 1),
            )
            first = parse(stretch)[0]
            if isinstance(first, Call):
                readers = {"card": self._card, "infobox": self._infobox, "subpage": self._subpage}
                readers[call[1].lower()](first, span)
                length = len(first.source)
            else:
                message = f"this {call[1].lower()} call is not closed, and is left out"
                self._report.warning("wiki-call", message, span, "end it with }}, and close each [[ with ]]")
                length = len(re.split(r"\n(?=\s*\n|=)", stretch)[0])
            prose.append(_blanked(stretch[:length]) + stretch[length:])
        if not self._cards:
            hint = "paste the page's source, in which each card is like {{card|title=…|text=…}}"
            raise Problem("empty", f"{self._request.name} has no cards", hint, self._start)
        items = tuple(
            Node({key: Node(text, span, True) for key, text in (*fields, ("count", str(count)))}, span, True)
            for fields, (span, count) in self._cards.items()
        )
        rules = Node(to_markdown("".join(prose), self._start, self._report), self._start, True)
        return ItemList(Node(items, self._start, True), layout="dvorak", game=self._about, rules=rules)

    def _parameters(self, call: Call, span: Span) -> dict[str, str]:
        def complain(kind: str, name: str) -> None:
            if kind == "picture":
                self._missing_picture(name, span)
            else:
                message = f"the template '{name}' is not known, and prints as it is"
                self._report.warning("wiki-call", message, span, "replace it with its text")

        found: dict[str, str] = {}
        for parameter in call.parameters:
            key, text = parameter.name.lower(), to_markup(parameter.value, complain)
            text = f"•{text[1:]}" if parameter.source.lstrip().startswith("* ") else text
            if text and not key:
                hint = "write a bar in a card's text as {{!}}"
                self._report.warning(
                    "wiki-call", f"'{text[:40]}' belongs to no parameter, and is left out", span, hint
                )
            elif text:
                if found.get(key, text) != text:
                    message = f"'{key}' is given twice; as on the wiki, the last counts"
                    self._report.warning("wiki-call", message, span, "keep one")
                found[key] = text
        return found

    def _missing_picture(self, name: str, span: Span) -> None:
        hint = "a build never uses the network: save it beside the deck, and name it in the card's image="
        self._report.warning("wiki-picture", f"the picture '{name}' is left out", span, hint)

    def _card(self, call: Call, span: Span) -> None:
        fields = {}
        for key, text in self._parameters(call, span).items():
            if key == "image":
                text = re.sub(r"^(file|image):", "", text, flags=re.IGNORECASE)
                text = next(filter(self._request.folder.has, (text, text.replace(" ", "_"))), "")
                if not text:
                    self._missing_picture(_as_typed(call, "image"), span)
            elif key == "bgcolor" and not re.fullmatch("([0-9a-fA-F]{3}){1,2}", text := text.strip("#• \n")):
                message = f"'{text}' is not a colour, so the card has its type's"
                self._report.warning("wiki-call", message, span, "write 3 or 6 hex digits, such as 006")
                continue
            elif key == "creator":
                text = SIGNATURE.sub("", text).strip()
            if text and key not in HINTS_FOR_THE_WIKI:
                clashes = key not in FIELDS and key in (*FIELDS.values(), "count", "original")
                fields[key.capitalize() if clashes else FIELDS.get(key, key)] = text
        same = tuple(sorted(fields.items()))
        first, count = self._cards.get(same, (span, 0))
        self._cards[same] = first, count + 1

    def _infobox(self, call: Call, span: Span) -> None:
        given = self._parameters(call, span)
        designers = ", ".join(
            SIGNATURE.sub("", text) for key, text in given.items() if key.startswith("designer")
        )
        players = given.get("players", "")
        counted = bool(re.search(r"\d", players))
        facts = [designers and f"By {designers}", given.get("date"), given.get("status")]
        about = {
            "name": given.get("title", ""),
            "players": players if counted else "",
            "tagline": " · ".join(
                filter(None, [*facts, (f"Players: {players}" if players and not counted else "")])
            ),
            "credits": designers and f"Designed by {designers}.",
        }
        self._about = {key: Node(text, span, True) for key, text in about.items() if text}

    def _subpage(self, call: Call, span: Span) -> None:
        page = _as_typed(call, "page") or _as_typed(call, "")
        hint = "paste that page's source here, in place of this call"
        self._report.warning("wiki-subpage", f"the cards of the subpage '{page}' are missing", span, hint)
