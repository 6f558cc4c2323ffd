"""Helpers that put values into words."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from pnp.expr.arithmetic import sized
from pnp.model.diagnostics import Problem
from pnp.model.formatted import joined
from pnp.model.records import ColumnKey, Entries, ItemRecord, Record
from pnp.model.scalars import as_list, as_number, show

NEVER_PRINTED = ("count", "original")


def plural(count: Any, one: str, many: str = "", *more: str) -> str:
    if more:
        hint = "add localize: yes to game.yaml, beside its language:"
        raise Problem("expression", "plural has more than two forms, which English does not need", hint)
    return f"{show(count)} {one if as_number(count) == 1 else many or one + 's'}"


def listing(entries: Any, last: str = "and") -> str:
    words = [show(entry) for entry in as_list(entries)]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def plain(value: Any) -> str:
    """The text, with its markup signs escaped."""
    return show(value).replace("\\", "\\\\").replace("*", "\\*").replace(":", "\\:")


def label_of(key: str) -> str:
    words = (key.label if isinstance(key, ColumnKey) else key).replace("_", " ")
    return words[:1].upper() + words[1:]


def other_fields(item: Mapping[str, Any], *shown: str) -> Entries:
    """The item's filled fields apart from those named, each as `key`, `label` and `value`."""
    for key in shown:
        # Naming a field here is a use of it, even if only to hide it. But back_text is for a back to show.
        if key != "back_text":
            item.get(key)
    aliases = item.aliases if isinstance(item, ItemRecord) else {}
    hidden = item.hidden if isinstance(item, ItemRecord) else ()
    left_out = {*NEVER_PRINTED, *(aliases.get(key, key) for key in (*shown, *hidden))}
    keys = [key for key in item if key not in left_out and not (isinstance(key, ColumnKey) and key.unprinted)]
    rows = [Record({"key": key, "label": label_of(key), "value": item[key]}) for key in keys]
    return Entries(row for row in rows if show(row["value"]))


def join(entries: Any, between: str = "", attribute: str = "") -> str:
    parts = [show(entry[attribute] if attribute else entry) for entry in entries]
    sized(range(len(between) * len(parts) + sum(map(len, parts))))
    return joined([text for part in parts for text in (between, part)][1:])


def replace(value: Any, old: Any, new: Any) -> str:
    text = show(value)
    sized(range(text.count(show(old)) * len(show(new))))
    return text.replace(show(old), show(new))


WORD_HELPERS: dict[str, Callable[..., Any]] = {
    "join": join,
    "listing": listing,
    "other_fields": other_fields,
    "plain": plain,
    "plural": plural,
    "replace": replace,
    "string": show,
}
