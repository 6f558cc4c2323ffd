"""Reads a game's `keywords:`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple, cast

from pnp.drawing.paints import Paint
from pnp.expr.evaluator import Evaluator
from pnp.model.diagnostics import Problem, Report
from pnp.model.keys import Key, known_keys, text_of
from pnp.model.scalars import quoted, show
from pnp.model.source import Node, Span
from pnp.model.worded import InPrint
from pnp.resolve.values import texts
from pnp.template.keys import KEYWORD_KEYS
from pnp.text.keywords import Keyword, without_amount
from pnp.text.rich import span_names

KEYWORD_FLAGS = ("bold", "italic", "underline", "strike", "caps", "small_caps")
LONGEST_KEYWORD = 60


class KeywordLook(NamedTuple):
    keyword: Keyword
    names: tuple[str, ...] = ()  # Of its styles.
    color: Paint | None = None

    @property
    def description(self) -> str:
        """All of it but its place, so that moving it changes no piece."""
        return repr((self.keyword.name, self.keyword[2:], self.names, self.color))


class KeywordReader:
    def __init__(
        self,
        value_of: Callable[..., object],
        convert: Callable[[Key, object], object],
        check_style: Callable[[str], None],
        report: Report,
        evaluator: Evaluator,
    ) -> None:
        self._evaluator = evaluator
        self._value_of, self._convert = value_of, convert
        self._check_style, self._report = check_style, report

    def read(self, nodes: Mapping[str, Node]) -> dict[str, KeywordLook]:
        """By the name of each one's style. A broken keyword is reported and left out."""
        looks = {}
        for name, node in nodes.items():
            with self._report.catching(node.span):
                look = self._keyword(name.strip(), node)
                looks[look.keyword.style] = look
        return looks

    def _keyword(self, name: str, node: Node) -> KeywordLook:
        keys, first_name = {"reminder": node}, name
        if not isinstance(node.value, str):
            keys = known_keys(node, KEYWORD_KEYS, f"the keyword '{name}'", self._report)
        also, unlike = (
            tuple(map(str.strip, texts(keys[k], k))) if k in keys else () for k in ("also", "unlike")
        )
        if self._evaluator.translator:  # The source's forms stay, for the texts that are not yet translated.
            forms = [self._printed(form, node.span, "a keyword") for form in (name, *also)]
            name, also = forms[0], tuple(dict.fromkeys([*forms[1:], name, *also]))
        for form in (name, *filter(None, also)):
            if not without_amount(form) or len(form) > LONGEST_KEYWORD:
                hint = f"name it as it stands on the cards, in at most {LONGEST_KEYWORD} letters"
                raise Problem("wrong-type", f"{quoted(form)} cannot be a keyword", hint)
        icon, reminder = self._text(keys, "icon").strip(":"), self._text(keys, "reminder")
        reminder = self._printed(reminder, node.span, "a keyword's reminder")
        also = tuple(filter(None, also))
        look = KeywordLook(Keyword(name, node.span, also, unlike, icon, reminder, first_name))
        if names := span_names(self._text(keys, "style")):
            with self._report.catching(keys["style"].span):
                for style in names:
                    self._check_style(style)
                look = look._replace(names=names)
        if "color" in keys:
            with self._report.catching(keys["color"].span):
                color = self._convert(KEYWORD_KEYS["color"], self._text(keys, "color"))
                look = look._replace(color=cast("Paint | None", color))
        return look

    def _printed(self, text: str, span: Span, label: str) -> str:
        if not (translator := self._evaluator.translator):
            return text
        translator.note_place(text, span, label)
        worded = translator.words(text)
        return InPrint.of(translator.printed(worded).strip(), worded)

    def _text(self, keys: Mapping[str, Node], key: str) -> str:
        if key not in keys:
            return ""
        text_of(keys[key], key)
        return show(self._value_of(keys[key], label=key)).strip()
