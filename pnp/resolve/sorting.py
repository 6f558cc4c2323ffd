"""`sort:` puts a component's items in order."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from pnp.expr.evaluator import Evaluator, Names
from pnp.model.diagnostics import Problem, at_span, suggest
from pnp.model.natural_order import natural_key
from pnp.model.records import ItemRecord
from pnp.model.scalars import show
from pnp.model.source import Node
from pnp.resolve.items import Draft
from pnp.resolve.values import texts

T = TypeVar("T")
DIRECTION = re.compile(r"(.*\S)\s+(ascending|descending)", re.DOTALL | re.IGNORECASE)
OTHER_SPELLING = re.compile(r"-(\w+)|(\w+)\s+(?:desc|down|reversed?)", re.IGNORECASE)
SEVERAL_FIELDS = re.compile(r"[\w ]+(,[\w ]+)+")
HINT = "name fields, like sort: [set, cost descending]"


def sorted_drafts(drafts: list[Draft], sort: Node, evaluator: Evaluator) -> list[Draft]:
    def value_of(source: str, draft: Draft) -> Any:
        return key_value(source, draft.record, draft.scope, evaluator)

    with at_span(sort.span):
        for source, descending in reversed(sort_keys(sort)):
            drafts = in_order(drafts, partial(value_of, source), descending)
    return drafts


def sort_keys(sort: Node) -> list[tuple[str, bool]]:
    """Each key, and whether it is descending. Commas may part the names of fields."""
    if isinstance(sort.value, dict):
        raise Problem("wrong-type", "sort: needs a field, or a list of them", HINT, sort.span)
    keys = []
    for text in texts(sort, "sort"):
        for key in filter(
            None, map(str.strip, text.split(",") if SEVERAL_FIELDS.fullmatch(text) else [text])
        ):
            if spelled := OTHER_SPELLING.fullmatch(key):
                hint = f"write {spelled[1] or spelled[2]} descending"
                raise Problem("expression", f"cannot sort by '{key}'", hint)
            match = DIRECTION.fullmatch(key)
            keys.append((match[1], match[2].lower() == "descending") if match else (key, False))
    return keys


def in_order(entries: Sequence[T], value_of: Callable[[T], Any], descending: bool) -> list[T]:
    """Empty values come last either way, and equal entries keep their order."""
    pairs = [(value_of(entry), entry) for entry in entries]
    filled = [pair for pair in pairs if show(pair[0]).strip()]
    filled.sort(key=lambda pair: natural_key(pair[0]), reverse=descending)
    return [entry for _, entry in filled] + [entry for value, entry in pairs if not show(value).strip()]


def key_value(source: str, record: ItemRecord, scope: Names, evaluator: Evaluator) -> Any:
    """A key is a field's name, or else an expression."""
    if source in record:
        return record[source]
    if re.fullmatch(r"\w+", source):
        message = f"{record.component} has no field '{source}' to sort by"
        raise Problem("undefined", message, suggest(source, record.blanks))
    return evaluator.expression(source, scope)
