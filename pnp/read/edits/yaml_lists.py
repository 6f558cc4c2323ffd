"""Adds, copies, moves and groups the entries of lists in YAML text. Each keeps its spelling and comments."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any

from pnp.model.diagnostics import Problem
from pnp.read.edits.splices import Splice, spliced
from pnp.read.edits.yaml_checks import tree_to_edit, verified, with_entries, with_value, without
from pnp.read.edits.yaml_entries import (
    adding_to_block,
    adding_to_flow,
    block_entry,
    block_instead,
    entry_end,
    flow_comments,
    unfolding,
    without_anchors,
)
from pnp.read.edits.yaml_spelling import (
    Habits,
    indented,
    prefers_blocks,
    require_writable,
    spell_after_dash,
    spell_flow,
)
from pnp.read.edits.yaml_tree import BY_HAND, KeyPath, Part, Tree, Value, column_of, describe, tree_of
from pnp.read.edits.yaml_values import remove, removing, set_value
from pnp.read.edits.yaml_wrapping import spliced_and_wrapped


def insert(text: str, list_path: KeyPath, index: int, value: Value) -> str:
    """Makes the value the list's entry at this index. A missing or empty list is made."""
    return insert_entries(text, list_path, index, [value])


def insert_entries(text: str, list_path: KeyPath, index: int, values: Sequence[Value]) -> str:
    require_writable(list(values))
    tree = tree_to_edit(text)
    part, rest = tree.nearest(list_path)
    if not values:
        return text
    is_new = rest[0] not in tree.merged_keys(part) if rest else part.data in ("", []) and not part.anchor
    if is_new and index == 0:
        return set_value(text, list_path, list(values))
    target = _list_at(tree, list_path, index)

    def edit(tree: Tree, habits: Habits) -> str:
        if target.is_block:
            as_block = prefers_blocks(target.children)
            entries = ["-" + spell_after_dash(value, habits, as_block) for value in values]
            return spliced_and_wrapped(tree.text, [adding_to_block(tree.text, target, index, entries)])
        entries = list(map(spell_flow, values))
        return spliced_and_wrapped(tree.text, adding_to_flow(tree.text, target, index, entries))

    return verified(text, with_entries(tree.root.data, list_path, index, list(values)), edit)


def duplicate(text: str, path: KeyPath) -> str:
    """Puts a copy of a list's entry after it."""
    return duplicate_entries(text, path[:-1], [_index_of(tree_to_edit(text), path)])


def duplicate_entries(text: str, list_path: KeyPath, indexes: Collection[int]) -> str:
    tree = tree_to_edit(text)
    target, source = _list_at(tree, list_path), tree.text
    splices: list[Splice] = []
    entries = list(target.data)
    for index in sorted(set(indexes), reverse=True):
        part = tree.at((*list_path, index))
        entries.insert(index, part.data)
        if target.is_block:
            copy = without_anchors(source, part, part.entry_start, entry_end(source, part))
            copy = indented(copy, -column_of(source, part.entry_start))
            splices.append(adding_to_block(source, target, index + 1, [copy]))
        else:
            copy = without_anchors(source, part, part.start, part.end)
            splices += adding_to_flow(source, target, index + 1, [copy])
    return verified(text, with_value(tree.root.data, list_path, entries), lambda *_: spliced(source, splices))


def reorder(text: str, list_path: KeyPath, order: Sequence[int]) -> str:
    """`order` has the present index of each entry, as they are to follow one another."""
    tree = tree_to_edit(text)
    target = _list_at(tree, list_path)
    if sorted(order) != list(range(len(target.children))):
        raise Problem("bad-edit", "a new order must have each entry once", "reload, and try again")
    if list(order) == sorted(order):
        return text

    def edit(tree: Tree, habits: Habits) -> str:
        tree = _with_comments_movable(tree, list_path, habits)
        part, source = tree.at(list_path), tree.text
        if part.is_block:
            column = column_of(source, part.children[0].entry_start)
            entries = [block_entry(source, part, index) for index in range(len(order))]
            entries = [entry._replace(text=indented(entry.text, column)) for entry in entries]
        else:
            entries = [Splice(each.start, each.end, source[each.start : each.end]) for each in part.children]
        moved = [entries[new]._replace(text=entries[old].text) for new, old in enumerate(order) if new != old]
        return spliced(source, moved)

    return verified(
        text, with_value(tree.root.data, list_path, [target.data[index] for index in order]), edit
    )


def move(text: str, path: KeyPath, list_path: KeyPath, index: int) -> str:
    """Moves a list's entry to any list of the file. `list_path` and `index` are as before the move."""
    tree = tree_to_edit(text)
    old_index, value = _index_of(tree, path), tree.at(path).data
    if list_path[: len(path)] == path:
        raise Problem("bad-edit", "an entry cannot be moved into itself", "choose a place outside it")
    part, rest = tree.nearest(list_path)
    if (rest and rest[0] not in tree.merged_keys(part)) or part.data == "":
        text = set_value(text, list_path, [])
        tree = tree_to_edit(text)
    _list_at(tree, list_path, index)
    if list_path == path[:-1] and index in (old_index, old_index + 1):
        return text
    *new_steps, new_index = _after_removal((*list_path, index), path)
    new_path = tuple(new_steps)

    def edit(tree: Tree, habits: Habits) -> str:
        tree = _with_comments_movable(tree, path[:-1], habits)
        source = tree.at(path[:-1])
        as_block, as_flow = _spellings(tree.text, source, old_index)
        tree = tree_of(spliced(tree.text, removing(tree, path[:-1], [old_index], comments=True)))
        target = tree.at(new_path)
        starts_block = source.is_block and not target.children and isinstance(value, dict)
        if not target.is_block and as_flow and not starts_block:
            splices = adding_to_flow(tree.text, target, int(new_index), [as_flow])
            return spliced_and_wrapped(tree.text, splices)
        tree = _unfolded(tree, new_path, habits)
        target = tree.at(new_path)
        if not target.children:
            return spliced(tree.text, block_instead(tree.text, target, as_block, habits, not new_path))
        return spliced(tree.text, [adding_to_block(tree.text, target, int(new_index), [as_block])])

    remaining = without(tree.root.data, path[:-1], {old_index})
    return verified(text, with_entries(remaining, new_path, int(new_index), [value]), edit)


def wrap(text: str, list_path: KeyPath, indexes: Collection[int], key: str) -> str:
    """The entries become one entry, `key: [...]`, in the place of the first."""
    tree = tree_to_edit(text)
    chosen = sorted({_index_of(tree, (*list_path, index)) for index in indexes})
    if not chosen:
        raise Problem("bad-edit", "there is nothing to group", "choose at least one entry")
    text = insert(text, list_path, chosen[0], {key: []})
    for moved, index in enumerate(chosen):
        text = move(text, (*list_path, index + 1 - moved), (*list_path, chosen[0], key), moved)
    return text


def unwrap(text: str, path: KeyPath, key: str) -> str:
    """The entries under a list entry's key take that entry's place. Its other keys go."""
    tree = tree_to_edit(text)
    index, inner = _index_of(tree, path), (*path, key)
    count = 0 if tree.at(inner).data == "" else len(_list_at(tree, inner).children)
    for moved in range(count):
        text = move(text, (*inner, 0), path[:-1], index + 1 + moved)
    return remove(text, path)


def _list_at(tree: Tree, path: KeyPath, index: int = 0) -> Part:
    """The list, which must be long enough for a new entry at the index."""
    tree.nearest((*path, 0))  # Refuses an alias.
    part = tree.at(path)
    if part.kind != "list":
        raise Problem("bad-edit", f"{describe(path)} is not a list", BY_HAND)
    if not 0 <= index <= len(part.children):
        raise Problem("bad-edit", f"{describe(path)} has no place {index}", "reload, and try again")
    return part


def _index_of(tree: Tree, path: KeyPath) -> int:
    tree.at(path)
    if not path or not isinstance(path[-1], int):
        raise Problem("bad-edit", f"{describe(path)} is not an entry of a list", BY_HAND)
    return path[-1]


def _after_removal(path: KeyPath, removed: KeyPath) -> KeyPath:
    depth = len(removed) - 1
    steps: list[Any] = list(path)
    if len(path) > depth and path[:depth] == removed[:depth] and steps[depth] > removed[depth]:
        steps[depth] -= 1
    return tuple(steps)


def _spellings(text: str, parent: Part, index: int) -> tuple[str, str]:
    """An entry as a block list would have it, and as it would stand in brackets, if it can."""
    part = parent.children[index]
    own = text[part.start : part.end]
    if not parent.is_block:
        as_block = "- " + indented(indented(own, -column_of(text, part.start)), 2)
        return as_block, "" if "\n" in own else own
    as_block = block_entry(text, parent, index).text
    if part.is_block or "\n" in own or as_block[1:].strip() != own:
        return as_block, ""
    is_plain = part.kind == "text" and not part.style and not part.anchor
    return as_block, spell_flow(part.data) if is_plain else own


def _with_comments_movable(tree: Tree, list_path: KeyPath, habits: Habits) -> Tree:
    """Comments in brackets can go with their entries only once the list is a block."""
    part = tree.at(list_path)
    has_comments = not part.is_block and any(flow_comments(tree.text, part))
    return _unfolded(tree, list_path, habits) if has_comments else tree


def _unfolded(tree: Tree, path: KeyPath, habits: Habits) -> Tree:
    """With no brackets round the value at the path, unless it is empty, nor round any that holds it."""
    for depth in range(len(path) + 1):
        part = tree.at(path[:depth])
        if part.children and not part.is_block:
            tree = tree_of(spliced(tree.text, unfolding(tree.text, part, habits, is_root=not depth)))
    return tree
