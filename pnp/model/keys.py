"""Tables of the keys that a mapping may have: one definition validates, hints and documents."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from pnp.model.diagnostics import Problem, Report, closest, suggest
from pnp.model.scalars import quoted, show
from pnp.model.source import Node


class Key(NamedTuple):
    kind: str
    help: str
    choices: tuple[str, ...] = ()
    required: bool = False


Keys = Mapping[str, Key]
RUN_ONS = ("card", "back", "no")
MARKUPS = ("basic", "rich", "none")


def choice(help: str, *choices: str) -> Key:
    return Key("choice", help, choices)


def as_choice(value: Any, choices: tuple[str, ...]) -> str:
    word = show(value).strip().lower()
    if word not in choices:
        raise Problem("wrong-type", f"{quoted(value)} is not one of the choices", suggest(word, choices))
    return word


def mapping_of(node: Node, what: str) -> dict[str, Node]:
    if isinstance(node.value, dict):
        return node.value
    if node.value == "":
        return {}
    message = f"{what} must be a set of keys, not {node.shape}"
    raise Problem("wrong-type", message, "write one 'key: value' a line, indented alike", node.span)


def list_of(node: Node, what: str) -> tuple[Node, ...]:
    if isinstance(node.value, tuple):
        return node.value
    if node.value == "":
        return ()
    message = f"{what} must be a list, not {node.shape}"
    raise Problem("wrong-type", message, "start each entry with '- '", node.span)


def text_of(node: Node, what: str) -> str:
    if isinstance(node.value, str):
        return node.value
    message = f"{what} must be one value, not {node.shape}"
    raise Problem("wrong-type", message, "put text that holds [ ] { } or ': ' in quotes", node.span)


def known_keys(node: Node, keys: Keys, what: str, report: Report) -> dict[str, Node]:
    """The mapping's entries, after reporting unknown and missing keys.

    A misspelt key stands in for the one that it resembles, so that one slip gives one diagnostic.
    """
    given = mapping_of(node, what)
    entries = {}
    for name, child in given.items():
        if name in keys:
            entries[name] = child
            continue
        report.error("unknown-key", f"{what} has no key '{name}'", child.span, suggest(name, keys))
        meant = closest(name, keys)
        if meant and meant not in given and (keys[meant].required or keys[meant].kind == "section"):
            entries[meant] = child
    for name, key in keys.items():
        if key.required and name not in entries:
            report.error("missing-key", f"{what} needs '{name}'", node.span, f"add {name}: ({key.help})")
    return entries
