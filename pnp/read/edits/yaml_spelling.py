"""Spells values in YAML, as a person would."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.model.scalars import NUMBER
from pnp.read.edits.yaml_tree import MERGE, Part, Tree, Value, column_of

WIDTH = 120
UNPRINTABLE = "\0-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff"
NEEDS_ESCAPE = re.compile(f"[{UNPRINTABLE}]")
NEEDS_QUOTES = re.compile(
    r"""^[\s?:,\[\]{}#&*!|>'"%@`]|^-(\s|$|--)|^\.\.\.|[\s:]$|:\s|\s#|\{[{%]|^(null|~|<<|)$"""
)
NEEDS_QUOTES_IN_FLOW = re.compile(r"[,\[\]{}?:]")
ESCAPES = {"\n": "\\n", "\t": "\\t", '"': '\\"', "\\": "\\\\"}


class Habits(NamedTuple):
    """How a file is written."""

    step: int = 2  # The indent of a mapping under its key.
    list_step: int = 2  # The same for a list.
    text_blocks: bool = True  # Whether text of several lines may be a | block.


def habits_of(tree: Tree) -> Habits:
    steps: dict[str, int] = {}
    blocks = [tree.root]
    for part in blocks:
        blocks += [child for child in part.children if child.is_block]
        if part.key and part.kind not in steps:
            inner = column_of(tree.text, part.children[0].entry_start)
            steps[part.kind] = inner - column_of(tree.text, part.entry_start)
    step = steps.get("mapping") or 2
    return Habits(step, steps.get("list", step))


def require_writable(value: Value, depth: int = 0) -> None:
    if depth > limits.NESTING:
        raise Problem("limit", f"the value nests over {limits.NESTING} levels", "flatten it")
    if isinstance(value, str):
        if re.search("[\ud800-\udfff]", value):
            raise Problem("encoding", "the text holds half of a sign", "type it again")
    elif isinstance(value, dict):
        if MERGE in value:
            raise Problem("bad-edit", "YAML takes the key << for a merge", "choose another name")
        require_writable([*value, *value.values()], depth)
    elif isinstance(value, list):
        for entry in value:
            require_writable(entry, depth + 1)
    else:
        raise Problem("wrong-type", f"{value!r} is not text, a list or a set of keys", "give it as text")


def needs_quotes(text: str, in_flow: bool) -> bool:
    is_special = NEEDS_QUOTES.search(text) or NEEDS_ESCAPE.search(text)
    return bool(is_special or (in_flow and NEEDS_QUOTES_IN_FLOW.search(text)))


def spell_text(text: str, in_flow: bool, quote: str = "") -> str:
    """On one line, with this quote if it can have it, and otherwise with quotes only if it needs them."""
    if not quote and not needs_quotes(text, in_flow):
        return text
    suits_single = quote == "'" or (not quote and "'" not in text and re.search(r'["\\]', text))
    if suits_single and not NEEDS_ESCAPE.search(text):
        return "'" + text.replace("'", "''") + "'"
    escaped = re.sub(rf'["\\{UNPRINTABLE}]', lambda s: ESCAPES.get(s[0], f"\\u{ord(s[0]):04x}"), text)
    return f'"{escaped}"'


def quote_to_keep(old: Part, value: Value) -> str:
    """The old value's quote, unless that was there only for want of a value, or for an expression's sake."""
    if old.style not in ("'", '"') or not isinstance(value, str) or not old.data:
        return ""
    is_plain_now = NUMBER.fullmatch(value) or ("{{" in old.data and not needs_quotes(value, old.in_flow))
    return "" if is_plain_now and needs_quotes(old.data, old.in_flow) else old.style


def spell_flow(value: Value) -> str:
    if isinstance(value, str):
        return spell_text(value, True)
    if isinstance(value, list):
        return f"[{', '.join(map(spell_flow, value))}]"
    return "{" + ", ".join(f"{spell_flow(key)}: {spell_flow(entry)}" for key, entry in value.items()) + "}"


def suits_flow(value: object) -> bool:
    """Whether it holds no list of mappings, and no text of several lines."""
    if isinstance(value, list):
        return all(not isinstance(entry, dict) and suits_flow(entry) for entry in value)
    if isinstance(value, dict):
        return all(map(suits_flow, value.values()))
    return not (isinstance(value, str) and "\n" in value)


def prefers_blocks(neighbours: Sequence[Part]) -> bool:
    """Whether most of the mappings here that could have had braces have none."""
    short = [part for part in neighbours[:50] if part.kind == "mapping" and suits_flow(part.data)]
    return sum(part.is_block for part in short) * 2 > len(short)


def spell_under_key(value: Value, habits: Habits, as_block: bool = False) -> str:
    """What follows a key's colon. Its further lines are indented as if the key began its line."""
    if isinstance(value, str):
        return " " + (spell_text_block(value, habits) if "\n" in value else spell_text(value, False))
    holds_mappings = isinstance(value, dict) and any(isinstance(entry, dict) for entry in value.values())
    is_short = suits_flow(value) and not holds_mappings and len(spell_flow(value)) < WIDTH - 30
    if not value or (is_short and not as_block):
        return " " + spell_flow(value)
    step = habits.step if isinstance(value, dict) else habits.list_step
    return indented("\n" + spell_block(value, habits), step)


def spell_after_dash(value: Value, habits: Habits, as_block: bool = False) -> str:
    """What follows a list's dash. Its further lines are indented as if the dash began its line."""
    if isinstance(value, str):
        return spell_under_key(value, habits)
    if not value or (suits_flow(value) and not (as_block and isinstance(value, dict))):
        return " " + spell_flow(value)
    return " " + indented(spell_block(value, habits), 2)


def spell_block(value: Value, habits: Habits) -> str:
    """A value at the left margin."""
    if isinstance(value, str) or not value:
        return spell_flow(value)
    if isinstance(value, list):
        return "\n".join("-" + spell_after_dash(entry, habits) for entry in value)
    return "\n".join(
        f"{spell_text(key, False)}:{spell_under_key(entry, habits, _is_record(entry))}"
        for key, entry in value.items()
    )


def _is_record(value: Value) -> bool:
    """A mapping with a list in it, such as a component, reads better with a key on each line."""
    return isinstance(value, dict) and any(isinstance(entry, list) for entry in value.values())


def spell_text_block(text: str, habits: Habits, folded: bool = False) -> str:
    """As a | or > block, or in quotes if a block cannot hold it."""
    body = text.removesuffix("\n")
    is_unfit = re.search(r"\A\s|\s\Z|[ \xa0]\n|\xa0", body) or NEEDS_ESCAPE.search(body.replace("\n", ""))
    if is_unfit or not body or not habits.text_blocks:
        return spell_text(text, False)
    header = "|"
    if folded and "\n" not in body:
        header, body = ">", re.sub(r"(.{80,}?\S) (?=\S)", "\\1\n", body)
    ending = "" if text.endswith("\n") else "-"
    return indented(f"{header}{ending}\n{body}", habits.step)


def indented(text: str, columns: int) -> str:
    """With each line but the first moved right, or left if `columns` is negative."""
    if columns < 0:
        return re.sub(rf"\n {{1,{-columns}}}", "\n", text)
    return re.sub(r"\n(?=[^\n])", "\n" + " " * columns, text)
