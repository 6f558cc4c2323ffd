"""`sort:` puts a component's items in order."""

from __future__ import annotations

import re
from typing import Any

from pnp.model.diagnostics import Problem, at_span, suggest
from pnp.model.natural_order import natural_key
from pnp.model.scalars import show
from pnp.model.source import Node
from pnp.resolve.items import Draft
from pnp.resolve.values import Resolver, texts

DIRECTION = re.compile(r"(.*\S)\s+(ascending|descending)", re.DOTALL | re.IGNORECASE)
OTHER_SPELLING = re.compile(r"-(\w+)|(\w+)\s+(?:desc|down|reversed?)", re.IGNORECASE)
HINT = "name fields, like sort: [set, cost descending]"


def sorted_drafts(drafts: list[Draft], sort: Node, resolver: Resolver) -> list[Draft]:
    """Empty values come last either way, and equal items keep their order."""
    if isinstance(sort.value, dict):
        raise Problem("wrong-type", "sort: needs a field, or a list of them", HINT, sort.span)
    for text in reversed([text.strip() for text in texts(sort, "sort") if text.strip()]):
        match = DIRECTION.fullmatch(text)
        source, descending = (match[1], match[2].lower() == "descending") if match else (text, False)
        with at_span(sort.span):
            pairs = [(_value(source, draft, resolver), draft) for draft in drafts]
        filled = [pair for pair in pairs if show(pair[0]).strip()]
        filled.sort(key=lambda pair: natural_key(pair[0]), reverse=descending)
        drafts = [draft for _, draft in filled] + [draft for value, draft in pairs if not show(value).strip()]
    return drafts


def _value(source: str, draft: Draft, resolver: Resolver) -> Any:
    """A key is a field's name, or else an expression."""
    record = draft.record
    if source in record:
        return record[source]
    if spelled := OTHER_SPELLING.fullmatch(source):
        raise Problem(
            "expression", f"cannot sort by '{source}'", f"write {spelled[1] or spelled[2]} descending"
        )
    if re.fullmatch(r"\w+", source):
        message = f"{record.component} has no field '{source}' to sort by"
        raise Problem("undefined", message, suggest(source, record.blanks))
    if re.fullmatch(r"[\w ]+(,[\w ]+)+", source):
        raise Problem("expression", f"cannot sort by '{source}'", f"put several in brackets: [{source}]")
    return resolver.evaluator.expression(source, draft.scope)
