"""Proves an edit of YAML text: its result must hold what the same edit makes of the plain data."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from pnp.model.diagnostics import Problem
from pnp.read.edits.yaml_spelling import Habits, habits_of
from pnp.read.edits.yaml_tree import BY_HAND, KeyPath, Tree, tree_of


def tree_to_edit(text: str) -> Tree:
    """Its text ends with a line end, so that the last line is like any other."""
    tree = tree_of(text if text.endswith("\n") or not text else text + "\n")
    if tree.alias_fault:
        raise Problem("yaml", tree.alias_fault, "mend it in a text editor")
    return tree


def verified(text: str, expected: Any, edit: Callable[[Tree, Habits], str]) -> str:
    """The edit's result. Where a | block would take in the lines below it, the text is quoted instead."""
    tree = tree_to_edit(text)
    habits = habits_of(tree)
    for text_blocks in (True, False):
        try:
            result = tree_of(edit(tree, habits._replace(text_blocks=text_blocks)))
        except Problem as problem:
            if problem.code != "yaml":
                raise
            continue
        if result.alias_fault:
            raise Problem("bad-edit", f"this change cannot be made: {result.alias_fault}", BY_HAND)
        if result.root.data == expected:
            is_needed = text == tree.text or _ends_in_block_text(result) > _ends_in_block_text(tree)
            return result.text if is_needed else result.text.removesuffix("\n")
    raise Problem("bad-edit", "this change cannot be made without changing more of the file", BY_HAND)


def _ends_in_block_text(tree: Tree) -> bool:
    """Whether the file's last line end is part of a value."""
    part = tree.root
    while part.is_block:
        part = part.children[-1]
    return part.style in ("|", ">") and part.data.endswith("\n")


def changed(data: Any, path: KeyPath, change: Callable[[Any], Any]) -> Any:
    """A copy of plain data with one value changed. A missing one is empty, and its parents are made."""
    if not path:
        return change(data)
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        return [*data[:step], changed(data[step], rest, change), *data[step + 1 :]]
    fields = data or {}
    return {**fields, step: changed(fields.get(step, ""), rest, change)}


def with_value(data: Any, path: KeyPath, value: Any) -> Any:
    return changed(data, path, lambda old: value)


def with_entries(data: Any, list_path: KeyPath, index: int, values: list[Any]) -> Any:
    return changed(data, list_path, lambda old: [*old[:index], *values, *old[index:]])


def without(data: Any, path: KeyPath, steps: set[str | int]) -> Any:
    """Without some entries of the list or mapping at the path."""

    def remaining(old: Any) -> Any:
        if isinstance(old, list):
            return [entry for index, entry in enumerate(old) if index not in steps]
        return {key: entry for key, entry in old.items() if key not in steps}

    return changed(data, path, remaining)
