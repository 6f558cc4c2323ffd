"""`editions:` names choices of values, items, language and print options."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from pnp.expr.evaluator import Names, has_expression
from pnp.model.diagnostics import Problem, Report, UsageError, at_span, suggest
from pnp.model.keys import Key, known_keys, mapping_of, text_of
from pnp.model.printing import PRINT_KEYS, print_setting
from pnp.model.source import Node
from pnp.model.translation import as_language
from pnp.resolve.ids import slug
from pnp.resolve.overrides import no_such_value

ALL = "all"  # --edition takes it for every edition.
EDITION_KEYS = {
    "values": Key("section", "the values that differ in this edition"),
    "where": Key("text", "print only the items for which this is true, like item.set == 'base'"),
    "sort": Key("texts", "the fields that put the items in order for printing"),
    "language": Key("text", "the language to print in, such as de"),
    "print": Key("section", "the print options that differ in this edition"),
}


class Edition(NamedTuple):
    id: str = ""  # Its name, fit for a folder's. Empty is the game as it is written.
    values: Mapping[str, Node] = {}  # By a path such as prices.low.
    where: Node | None = None
    sort: Node | None = None
    lang: str = ""
    printing: Mapping[str, Node] = {}


def find_edition(name: str, editions: Mapping[str, Node]) -> str:
    """The name as the game spells it."""
    for same in (name.__eq__, lambda known: slug(known) == slug(name)):
        if found := next(filter(same, editions), None):
            return found
    if not editions:
        raise UsageError(
            f"--edition {name}: this game has no editions; name some under editions: in game.yaml"
        )
    if name == ALL:
        raise UsageError(
            f"--edition {ALL} is for the commands build, check and export; name one of {', '.join(editions)}"
        )
    raise UsageError(f"--edition {name}: the game has no such edition; {suggest(name, editions)}")


def read_edition(name: str, editions: Mapping[str, Node], report: Report) -> Edition:
    node = editions[name]
    with at_span(node.span):
        _require_own_folder(name, editions)
    keys = known_keys(node, EDITION_KEYS, f"the edition '{name}'", report)
    values = dict(_by_path(mapping_of(keys["values"], "values"))) if "values" in keys else {}
    printing = known_keys(keys["print"], PRINT_KEYS, "print", report) if "print" in keys else {}
    for key, setting in printing.items():
        if isinstance(setting.value, str) and not has_expression(setting.value):
            with at_span(setting.span):
                print_setting(key, setting.value)
    if "where" in keys:
        text_of(keys["where"], "where")
    return Edition(
        slug(name), values, keys.get("where"), keys.get("sort"), _language(keys.get("language")), printing
    )


def warn_of_broken_editions(editions: Mapping[str, Node], scope: Names, report: Report) -> None:
    """For a run that prints none of them, and that they must therefore not stop."""
    own = Report()
    for name, node in editions.items():
        with own.catching(node.span):
            for path, value in read_edition(name, editions, own).values.items():
                with own.catching(value.span):
                    _require_value(path, scope["values"])
    report.extend(found._replace(severity="warning") for found in own.findings)


def _require_value(path: str, values: Any) -> None:
    for step in path.removeprefix("values.").split("."):
        if isinstance(values, tuple):
            values = {str(index): entry for index, entry in enumerate(values)}
        if not isinstance(values, Mapping) or step not in values:
            raise no_such_value(step, values if isinstance(values, Mapping) else ())
        values = values[step]


def _require_own_folder(name: str, editions: Mapping[str, Node]) -> None:
    if slug(name) in ("", ALL):
        hint = f"give it a name with letters or digits, and not {ALL}, which stands for every edition"
        raise Problem("bad-id", f"an edition cannot be called '{name}'", hint)
    if (first := next(known for known in editions if slug(known) == slug(name))) != name:
        raise Problem("bad-id", f"the editions '{first}' and '{name}' would share a folder", "rename one")


def _by_path(values: Mapping[str, Node], start: str = "") -> Iterator[tuple[str, Node]]:
    """A set of keys changes just those keys. A list replaces the list."""
    for name, node in values.items():
        if isinstance(node.value, dict) and node.value:
            yield from _by_path(node.value, f"{start}{name}.")
        else:
            yield start + name, node


def _language(node: Node | None) -> str:
    if node is None or not (code := text_of(node, "language").strip()):
        return ""
    try:
        return as_language(code)
    except UsageError:
        hint = "write a language's code, such as de or pt-BR"
        raise Problem("wrong-type", f"language cannot be '{code}'", hint, node.span) from None
