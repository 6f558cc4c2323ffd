"""Lists the texts that reached paper, each with its places and a note for the translator."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from pnp.document.rule_units import rule_units, without_comments
from pnp.expr.evaluator import has_expression
from pnp.expr.quoted_texts import all_quoted, parsed, shown_quoted
from pnp.expr.translator import TAG, has_words, is_sentence
from pnp.model.diagnostics import Problem
from pnp.model.reads import Read
from pnp.model.scalars import shortened, some_of
from pnp.model.source import Node, Span
from pnp.model.translation import Message
from pnp.model.worded import source_of
from pnp.model.words.conventions import BETWEEN_FORMS, examples_of
from pnp.model.words.words import Words
from pnp.pieces.rendered import Rendered
from pnp.resolve.keys import COMPONENT_KEYS
from pnp.template.stock import is_stock
from pnp.template.world import World
from pnp.text.markup import ICON

MOST_LABELS, MOST_PLACES, MOST_PIECES, LONGEST_CONTEXT = 3, 20, 3, 200
# What a key of the game holds, in words for a translator.
KEY_MEANINGS = {
    "name": "the game's name",
    "version": "the game's version",
    "players": "the number of players",
    "tagline": "the game's tagline",
    "credits": "a line of the credits",
    "title": "the title of a set of pieces",
    "note": "advice on making a set of pieces",
    "reminder": "a keyword's reminder",
    "issue": "a doubt about the original rules, in the errata",
    "pitch": "the pitch on the sell sheet",
    "steps": "a step of play, on the sell sheet",
    "points": "a selling point, on the sell sheet",
    "ruling": "a ruling, in the errata",
}
Places = dict[Span, str]  # With what the text is there.


def texts_in(reads: Iterable[Read]) -> set[str]:
    return {read.name for read in reads if read.kind == "words"}


class Messages:
    """Call it once the pieces and the documents are drawn, since it goes by what they read."""

    def __init__(self, world: World, pieces: Iterable[Rendered]) -> None:
        assert world.evaluator.translator
        self._world, self._evaluator = world, world.evaluator
        self._pieces = list(pieces)
        self._reads = world.log.current.union(*{piece.log.reads for piece in self._pieces})
        self.printed = texts_in(self._reads)
        self._typed = world.evaluator.translator.typed
        self._language = Words(world.evaluator.translator.catalog.language)
        self._places: dict[str, Places] = {}
        self._in_any_branch: set[str] = set()

    def listed(self, with_other_branches: bool = False) -> list[Message]:
        """In the order of the files. `with_other_branches` adds what another value would make print."""
        self._places = {text: dict(places) for text, places in self._typed.items()}
        for layout in self._layouts():
            self._note_layout(layout, "")
        for text, places in list(self._places.items()):
            self._note_quoted(text, places)
        game = self._world.game
        further = game.expansion.further_rules if game.expansion else ()
        for rules in filter(None, (game.rules, *further, game.rulebook.summary)):
            self._note_rules(rules)
        for document in game.documents:
            for written in filter(None, (document.text, document.settings.summary)):
                self._note_rules(written)
        wanted = self.printed | (self._in_any_branch if with_other_branches else set())
        shown_on = self._pieces_by_text()
        found = [self._message(text, shown_on.get(text, [])) for text in sorted(wanted)]
        files = [span.file.name for places in self._places.values() for span in places]
        order = {name: number for number, name in enumerate(dict.fromkeys(files))}
        return sorted(
            found, key=lambda message: (order.get(message.spans[0].file.name, 0), message.spans[0][1:])
        )

    def _layouts(self) -> Iterator[Node]:
        game = self._world.game
        sides = [side for c in game.components for item in c.items for side in (item.layout, item.back)]
        pages = [document.settings.layout for document in game.documents]
        inline = [
            node
            for node in (*sides, game.cover, game.rulebook.layout, *pages)
            if node and not isinstance(node.value, str)
        ]
        yield from {id(node.value): node for node in inline}.values()
        for name in sorted(read.name for read in self._reads if read.kind == "layout"):
            try:
                node = self._world.layout_file(name).node
            except Problem:
                continue
            if node:
                yield node

    def _note_layout(self, node: Node, key: str) -> None:
        if isinstance(node.value, tuple):
            for entry in node.value:
                self._note_layout(entry, key)
        elif isinstance(node.value, dict):
            for name, entry in node.value.items():
                # Under these, `text` is any name, and no element.
                self._note_layout(entry, key if key in ("with", "let", "legend") else name)
        elif text := node.value.rstrip("\n"):
            self._places.setdefault(text, {})[node.span] = "text in a layout"
            if key in ("text", "header") and not is_stock(node.span):
                self._in_any_branch.update(self._shown_by(text))

    def _shown_by(self, text: str) -> Iterator[str]:
        if is_sentence(text):
            yield text
        if has_expression(text) and ":" not in TAG.sub("", text) and (tree := parsed(text, self._evaluator)):
            quoted = list(shown_quoted(tree))
            if not any(part.strip()[-1:] == ":" for part in quoted):  # They might make up an icon's name.
                yield from filter(has_words, quoted)

    def _note_quoted(self, text: str, places: Places) -> None:
        if text in self.printed and not has_expression(text):
            return  # It is prose, and no bare expression.
        if tree := parsed(text, self._evaluator):
            for quoted, _ in all_quoted(tree, self._evaluator):
                for span in places:
                    self._places.setdefault(quoted, {}).setdefault(span, _part_of(text))

    def _note_rules(self, rules: Node) -> None:
        text, heading = without_comments(str(rules.value)), ""
        for unit in rule_units(text, None if rules.literal else self._evaluator.parse):
            under = f", under '{heading}'" if heading and unit.kind != "heading" else ""
            heading = unit.text if unit.kind == "heading" else heading
            span = Span(rules.span.file, unit.line)
            self._places.setdefault(unit.text, {})[span] = f"a {unit.kind} in the rules{under}"
        if not rules.literal and has_expression(text) and (tree := parsed(text, self._evaluator)):
            lines = text.split("\n")
            for quoted, line in all_quoted(tree, self._evaluator):
                label = _part_of(lines[min(line, len(lines)) - 1])
                self._places.setdefault(quoted, {}).setdefault(Span(rules.span.file, line), label)
            self._in_any_branch.update(filter(has_words, shown_quoted(tree)))

    def _pieces_by_text(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for piece in self._pieces:
            for text in texts_in(piece.log.reads):
                names.setdefault(text, []).append(source_of(piece.item.name))
        return names

    def _message(self, text: str, pieces: list[str]) -> Message:
        places = self._places.get(text) or self._places_of_whole(text)
        places = {span: label for span, label in places.items() if _may_print(span, label)} or places
        # Where it stands alone, it is most likely what prints; in an expression it may be only compared.
        ranked = sorted(places, key=lambda span: (is_stock(span), places[span].startswith("part of")))
        labels = list(dict.fromkeys(KEY_MEANINGS.get(places[span], places[span]) for span in ranked))
        whole = [label for label in labels if not label.startswith("part of")]
        lines = [f"It is {'; '.join(whole[:MOST_LABELS] or labels[:1])}."]
        if names := [name for name in dict.fromkeys(pieces) if name != text and f"{name}'s" not in lines[0]]:
            lines.append(f"It prints on {some_of(names, MOST_PIECES)}.")
        return Message(text, tuple(ranked[:MOST_PLACES]), "\n".join([*lines, *_advice(text)]))

    def _places_of_whole(self, text: str) -> Places:
        """For a word that was cut from a text, or made from one, as a plural is."""
        if BETWEEN_FORMS in text and (places := self._places.get(text.partition(BETWEEN_FORMS)[0].strip())):
            counts = f" {BETWEEN_FORMS} ".join(map(str, examples_of(self._language)))
            label = (
                f"a noun after a number. Give its forms for {counts}, and # if the number stands elsewhere"
            )
            return dict.fromkeys(places, label)
        if places := self._places.get(text.removesuffix("s")):
            return dict.fromkeys(places, f"the plural of '{text.removesuffix('s')}'")
        for whole, places in self._places.items():
            if text in whole and whole in self._typed and not has_expression(whole) and "," in whole:
                return dict.fromkeys(places, _part_of(whole))
        return {self._world.game.span: "a label, or a word that an expression makes"}


def _may_print(span: Span, label: str) -> bool:
    """The same word may also stand in a stock layout, or be a setting, as in kind: card."""
    is_setting = label in COMPONENT_KEYS and label not in KEY_MEANINGS
    return not is_setting and not is_stock(span)


def _part_of(text: str) -> str:
    return f"part of: {shortened(' '.join(text.split()), LONGEST_CONTEXT)}"


def _advice(text: str) -> Iterator[str]:
    if has_expression(text):
        yield "Keep each {{ … }} and {% … %}; you may move it. Words in quotes there have their own entries."
    if re.search(ICON, text):
        yield "Keep each :icon: as it is."
    if text != text.strip():
        yield "It is joined to other words, so mind the spaces at its ends."
