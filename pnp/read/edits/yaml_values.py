"""Sets, removes and renames values in YAML text. Comments, order, quotes and indentation stay."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence

from pnp.model.diagnostics import Problem
from pnp.read.edits.splices import Splice, spliced
from pnp.read.edits.yaml_checks import changed, tree_to_edit, verified, with_value, without
from pnp.read.edits.yaml_entries import (
    adding_to_block,
    adding_to_flow,
    comments_start,
    removing_from_block,
    removing_from_flow,
    replacing,
    replacing_with_text,
)
from pnp.read.edits.yaml_spelling import (
    Habits,
    prefers_blocks,
    quote_to_keep,
    require_writable,
    spell_block,
    spell_flow,
    spell_text,
    spell_under_key,
)
from pnp.read.edits.yaml_tree import BY_HAND, KeyPath, Part, Tree, Value, describe, line_start
from pnp.read.edits.yaml_wrapping import spliced_and_wrapped

Change = tuple[KeyPath, "Value | None"]  # None removes a key.


def to_yaml(value: Value) -> str:
    """The text of a new file."""
    return set_value("", (), value)


def set_value(text: str, path: KeyPath, value: Value) -> str:
    """A missing key is made after its siblings, with any parents that it lacks."""
    require_writable(value)
    return set_values(text, [(path, value)])


def set_values(text: str, changes: Iterable[Change]) -> str:
    """Several changes, in order. Those in different mappings are made in one pass."""
    waiting = list(changes)
    while waiting:
        now, waiting = _independent(tree_to_edit(text), waiting)
        text = _set_together(text, now)
    return text


def remove(text: str, path: KeyPath) -> str:
    """Removes a key or a list's entry, with the comments on its lines. Those above it stay."""
    if not path:
        raise Problem("bad-edit", "a whole file cannot be removed from itself", "choose one of its entries")
    return remove_entries(text, path[:-1], [path[-1]])


def remove_entries(text: str, path: KeyPath, steps: Collection[str | int]) -> str:
    """Removes several entries of the list or mapping at the path."""
    if not steps:
        return text
    expected = tree_to_edit(text).root.data
    splices = removing(tree_to_edit(text), path, steps)
    return verified(text, without(expected, path, set(steps)), lambda tree, _: spliced(tree.text, splices))


def rename_key(text: str, path: KeyPath, name: str) -> str:
    require_writable({name: ""})
    tree = tree_to_edit(text)
    key, siblings = tree.at(path).key, tree.at(path[:-1]).data
    if key is None:
        raise Problem("bad-edit", f"{describe(path)} is not a key", "choose a key to rename")
    if name == key.data:
        return text
    if name in siblings:
        raise Problem("repeated-key", f"there is a '{name}' here already", "choose another name")
    renamed = {name if old == key.data else old: value for old, value in siblings.items()}
    splice = Splice(key.start, key.end, spell_text(name, key.in_flow, quote_to_keep(key, name)))
    expected = changed(tree.root.data, path[:-1], lambda _: renamed)
    return verified(text, expected, lambda tree, _: spliced(tree.text, [splice]))


def removing(tree: Tree, path: KeyPath, steps: Collection[str | int], comments: bool = False) -> list[Splice]:
    """With `comments`, those above each entry go too."""
    text, gone = tree.text, {tree.at((*path, step)) for step in steps}
    parent = tree.at(path)
    indexes = {index for index, child in enumerate(parent.children) if child in gone}
    if not parent.is_block:
        return list(removing_from_flow(text, parent, indexes))
    if len(indexes) < len(parent.children):
        return list(removing_from_block(text, parent, indexes, comments))
    empty = "[]" if parent.kind == "list" else "{}"
    if not path:
        return replacing_with_text(text, parent, empty, is_root=True)
    anchor = f" &{parent.anchor}" if parent.anchor else ""
    (splice,) = replacing_with_text(text, parent, f"{anchor} {empty}", is_root=False)
    above = text[line_start(text, comments_start(text, parent, 0)) : parent.children[0].entry_start]
    kept = "" if comments or "\n" not in above else "\n" + above.rstrip()
    return [splice._replace(text=splice.text + kept)]


def _independent(tree: Tree, changes: Sequence[Change]) -> tuple[list[Change], list[Change]]:
    """The changes that can be made together, and those that must wait for them."""
    now: list[Change] = []
    later: list[Change] = []
    places: set[KeyPath] = set()
    above_places: set[KeyPath] = set()
    for path, value in changes:
        missing = len(tree.nearest(path)[1])
        is_entry = not missing and value is not None and path and isinstance(path[-1], int)
        place = path if is_entry else path[: len(path) - max(missing, 1)]
        above = [place[:depth] for depth in range(len(place) + 1)]
        (later if place in above_places or not places.isdisjoint(above) else now).append((path, value))
        places.add(place)
        above_places.update(above)
    return now, later


def _set_together(text: str, changes: Sequence[Change]) -> str:
    def edit(tree: Tree, habits: Habits) -> str:
        splices = [splice for path, value in changes for splice in _setting(tree, path, value, habits)]
        return spliced_and_wrapped(tree.text, splices)

    tree = tree_to_edit(text)
    expected = tree.root.data
    for path, value in changes:
        if value is None:
            tree.at(path)
            expected = without(expected, path[:-1], {path[-1]})
        else:
            _require_settable(tree, path, value)
            expected = with_value(expected, path, value)
    return verified(text, expected, edit)


def _require_settable(tree: Tree, path: KeyPath, value: Value) -> None:
    part, rest = tree.nearest(path)
    if any(isinstance(step, int) for step in rest):
        tree.at(path)
    if rest and part.kind != "mapping" and part.data != "":
        message = f"{describe(path[: -len(rest)])} is not a set of keys, so it cannot have '{rest[0]}'"
        raise Problem("bad-edit", message, BY_HAND)
    require_writable(_nested(rest, value))


def _nested(path: KeyPath, value: Value) -> Value:
    return {str(path[0]): _nested(path[1:], value)} if path else value


def _setting(tree: Tree, path: KeyPath, value: Value | None, habits: Habits) -> Iterator[Splice]:
    part, rest = tree.nearest(path)
    if value is None:
        yield from removing(tree, path[:-1], [path[-1]])
    elif rest and part.kind == "mapping" and (part.children or part.in_flow or part.anchor):
        yield from _adding_key(tree.text, part, str(rest[0]), _nested(rest[1:], value), habits)
    else:
        yield from _replacing_least(tree, part, _nested(rest, value), habits)


def _adding_key(text: str, parent: Part, key: str, value: Value, habits: Habits) -> list[Splice]:
    end = len(parent.children)
    if not parent.is_block:
        return adding_to_flow(text, parent, end, [f"{spell_flow(key)}: {spell_flow(value)}"])
    if isinstance(value, dict) and prefers_blocks(parent.children):
        entry = f"{spell_text(key, False)}:{spell_under_key(value, habits, as_block=True)}"
    else:
        entry = spell_block({key: value}, habits)
    return [adding_to_block(text, parent, end, [entry])]


def _replacing_least(tree: Tree, part: Part, value: Value, habits: Habits) -> Iterator[Splice]:
    """A list or mapping that keeps its shape changes only where its entries differ."""
    if part.data == value:
        return
    entries: list[Value] = []
    if isinstance(value, list) and part.kind == "list":
        entries = value
    elif isinstance(value, dict) and part.kind == "mapping" and list(value) == list(part.data):
        entries = list(value.values())
    if entries and len(entries) == len(part.children):
        for child, entry in zip(part.children, entries, strict=True):
            yield from _replacing_least(tree, child, entry, habits)
    else:
        yield from replacing(tree.text, part, value, habits, part is tree.root)
