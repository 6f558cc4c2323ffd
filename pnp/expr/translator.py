"""Makes a game's typed texts into text that prints in another language."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import Any

from pnp.expr.scope import Scope
from pnp.expr.tracking import Frame
from pnp.model.diagnostics import Problem
from pnp.model.formatted import FormattedText
from pnp.model.reads import Read, ReadLog, Reads
from pnp.model.scalars import CellText, FieldText, TruthWord, show
from pnp.model.source import Node, Span
from pnp.model.translation import Catalog, Translation
from pnp.model.worded import NAME_IN_MARKUP, STAND_IN, Print, Worded, print_of, source_of

Names = Mapping[str, Any]
# An expression, a statement or a comment, in which a quoted text may hold any sign.
TAG = re.compile(
    r"""\{([{%])(?>"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'|\{[^{}]*+\}|[^{])*?[}%]\}|\{\#(?:(?!\{\#).)*?\#\}""",
    re.DOTALL,
)
TAG_START = re.compile(r"\{[{%]")
NO_WORDS = re.compile(
    rf"{NAME_IN_MARKUP.pattern}|https?://\S+|www\.\S+|</?\w+ ?/?>|&\w+;|\\n|#[0-9a-fA-F]{{6}}\b"
)
LETTER = re.compile(r"[^\W\d_]")
PICTURE_FILE = re.compile(r"\S+\.(?:png|jpe?g|svg|webp|gif)", re.IGNORECASE)


class WordedField(Worded, FieldText):
    pass


class WordedTruth(Worded, TruthWord):
    pass


def has_words(text: str) -> bool:
    """Whether there is anything to translate, besides icons, markup, addresses and codes."""
    return bool(LETTER.search(NO_WORDS.sub("", text))) and not PICTURE_FILE.fullmatch(text)


def is_sentence(template: str) -> bool:
    """Whether a text with expressions is translated as a whole, and not only the values that it shows."""
    with_stand_ins = TAG.sub(STAND_IN, template)  # So that :{{ name }}-big: is seen to be an icon.
    if has_words(NO_WORDS.sub("", with_stand_ins).replace(STAND_IN, " ")):
        return True
    # An ending such as {{ 's' if n != 1 }} is grammar, which a translator must be free to rebuild.
    return bool(re.search(r"""\}\}\{\{\s*['"][^\W\d_]""", template))


class Translator:
    """`fill` evaluates a text with expressions. A translation goes through it too, and so has its limits."""

    def __init__(self, catalog: Catalog, log: ReadLog, fill: Callable[[str, Names], Any]) -> None:
        self.catalog, self._log, self._fill = catalog, log, fill
        self.typed: dict[str, dict[Span, str]] = {}  # Each text's places, with what it is there.
        self.from_columns: list[tuple[str, Translation]] = []  # With the source of each.
        self._own: dict[int, tuple[Node, Translation]] = {}
        self._shared: dict[tuple[type, str], str] = {}

    def printed(self, text: str) -> str:
        """The text for paper. The log notes what was looked up for it."""
        words, reads = print_of(text)
        self._log.current |= reads
        return words

    def note_place(self, text: str, span: Span, label: str) -> None:
        self.typed.setdefault(str.__str__(text), {}).setdefault(span, label)

    def with_own(self, node: Node, translation: Translation) -> Node:
        """A copy of the node, whose translation is this one whatever the catalog says."""
        copy = Node(*node)
        self._own[id(copy)] = copy, translation
        self.from_columns.append((str(node.value), translation))
        return copy

    def words(self, text: str) -> str:
        """For a text that holds no expression, such as a quoted one in an expression, or a label."""
        if isinstance(text, Worded):
            return text
        if type(text) is FormattedText:
            return self._literal(text, None) if has_words(text) else text
        key = type(text), str.__str__(text)
        if key not in self._shared:
            self._shared[key] = self._literal(text, None) if has_words(text) else text
        return self._shared[key]

    def value(self, value: Any, node: Node, scope: Names, label: str) -> Any:
        """`value` is what the node's text gave."""
        text = str.__str__(str(node.value)).rstrip("\n")
        self.note_place(text, node.span, label)
        own = self._own[id(node)][1] if id(node) in self._own else None
        if not isinstance(value, str):
            return value
        is_template = not node.literal and bool(TAG_START.search(text))
        if is_template and not own and not is_sentence(text):
            return value
        found = own or self.catalog.find(text)
        if not is_template and (node.literal or not found or not TAG_START.search(found.text)):
            return self._literal(value, own) if own else self.words(value)
        reads = frozenset([] if own else [Read("words", text)])
        filled: Callable[[], tuple[Any, Reads]] = (
            cache(partial(self._filled, found, scope)) if found else lambda: (value, frozenset())
        )
        if _is_layout(scope):
            filled()  # Now, so that the layout knows which of the item's values the translation reads.
        return _worded(source_of(value), _Maker(filled, reads, found.span if found else node.span))

    def _literal(self, text: str, own: Translation | None) -> str:
        def make() -> Print:
            source = str.__str__(text).rstrip("\n")
            found = own or self.catalog.find(source)
            reads = frozenset([] if own else [Read("words", source)])
            if not found:
                return Print(text, reads)
            words = found.text.rstrip("\n") + text[len(source) :]
            if type(found.text) is FormattedText:
                return Print(found.text, reads)
            return Print(CellText(words) if isinstance(text, CellText | FormattedText) else words, reads)

        return _worded(text, make)

    def _filled(self, found: Translation, scope: Names) -> tuple[str | Problem, Reads]:
        outer = self._log.begin()
        result: str | Problem
        try:
            result = show(self._fill(found.text.rstrip("\n"), scope))
        except Problem as problem:
            result = Problem(
                problem.code, f"in this translation, {problem.message}", problem.hint, found.span
            )
        finally:
            reads = self._log.end(outer, passed_on=False)
        return result, reads


class _Maker:
    """Prints a text whose translation has expressions."""

    def __init__(self, filled: Callable[[], tuple[Any, Reads]], reads: Reads, span: Span) -> None:
        self._filled, self._reads, self._span = filled, reads, span
        self._is_working = False

    def __call__(self) -> Print:
        if self._is_working:
            hint = "write the words themselves, and keep the expressions of the source"
            raise Problem("cycle", "this translation shows itself", hint, self._span)
        self._is_working = True
        try:
            result, reads = self._filled()
            if isinstance(result, Problem):
                raise result
            text, inner = print_of(result)
            return Print(text, self._reads | reads | inner)
        except Problem as problem:
            problem.span = problem.span or self._span
            raise
        finally:
            self._is_working = False


def as_field(text: Any) -> Any:
    """Marks text as typed into an item's field."""
    if type(text) is Worded:
        return WordedField.of(FieldText(text.source), lambda: _field_print(text))
    return FieldText(text) if type(text) is str else text


def _field_print(text: Worded) -> Print:
    words, reads = text.print()
    return Print(FieldText(words) if type(words) is str else words, reads)


def _worded(source: str, make: Callable[[], Print]) -> str:
    if isinstance(source, TruthWord):
        return WordedTruth.of(source, make)
    return (WordedField if isinstance(source, FieldText | FormattedText) else Worded).of(source, make)


def _is_layout(scope: Names) -> bool:
    while type(scope) is Scope:
        scope = scope.outer
    return type(scope) is Frame
