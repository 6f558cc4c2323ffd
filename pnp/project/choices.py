"""Applies --edition, --where and --sort to a game."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from pnp.model.diagnostics import AlreadyReported, GameError, Problem, Report, UsageError
from pnp.model.file_names import YAML_SUFFIXES
from pnp.model.game import Component, Game
from pnp.model.keys import mapping_of
from pnp.model.printing import print_setting
from pnp.model.reads import Read
from pnp.model.source import Node, SourceFile, Span
from pnp.model.subset import ItemKey, Subset
from pnp.read.decoding import read_text
from pnp.read.folder import Folder
from pnp.read.yaml_text import parse_yaml
from pnp.resolve.bare_list import is_game
from pnp.resolve.editions import Edition, find_edition, read_edition, warn_of_broken_editions
from pnp.resolve.game import Resolved
from pnp.resolve.subsets import fields_named, left_out_by, places_by
from pnp.resolve.values import Resolver

WHOLE_GAME_HINT = "the rulebook and the checks still count the whole game, unless a component has the where:"
KEPT_WHOLE_HINT = "to leave the others out too, name a component in the filter, like component.kind == 'card'"


def editions_in(file: Path, allowed: Sequence[Path]) -> Mapping[str, Node]:
    """Read apart from the rest, since an edition changes how the rest is read. Raises GameError."""
    folder, report = Folder(file.parent, [*allowed, file]), Report()
    if file.suffix.lower() not in YAML_SUFFIXES:
        return {}
    with report.catching(Span(SourceFile(file.name), 1)):
        root = parse_yaml(read_text(folder.read(file), file.name, report), report)
        if not is_game(root, file) or not (node := mapping_of(root, "a game").get("editions")):
            return {}
        with report.catching(node.span):
            if isinstance(node.value, str) and node.value.lower().endswith(YAML_SUFFIXES):
                path = folder.find(node.value)
                node = parse_yaml(read_text(folder.read(path), folder.name_of(path), report), report)
            return mapping_of(node, "editions")
    raise GameError(report.diagnostics)


def chosen_edition(name: str, file: Path, allowed: Sequence[Path], report: Report) -> Edition:
    if not name:
        return Edition()
    try:
        editions = editions_in(file, allowed)
    except GameError:
        return Edition()  # The game is read next, and has the same fault.
    with report.catching(None):
        return read_edition(find_edition(name, editions), editions, report)
    raise GameError(report.diagnostics)


def with_choices(
    resolved: Resolved, edition: Edition, where: str, sort: Sequence[str], report: Report
) -> Resolved:
    """The game keeps all its items, and has its subset beside them."""
    game = resolved.game
    if not edition.id:
        warn_of_broken_editions(game.editions, resolved.scope, report)
    _count_as_read(resolved, where)
    subset = _subset(resolved, edition, where, sort, report)
    printing, resolver = dict(game.printing), Resolver(resolved.evaluator, report)
    for name, node in edition.printing.items():
        with report.catching(node.span):
            value = resolver.value(node, resolved.scope, name)
            print_setting(name, value)
            printing[name] = value
    game = replace(game, edition=edition.id, edition_lang=edition.lang, subset=subset, printing=printing)
    return replace(resolved, game=game)


def _subset(resolved: Resolved, edition: Edition, where: str, sort: Sequence[str], report: Report) -> Subset:
    """A flag's filter narrows the edition's, and a flag's order replaces the edition's."""
    left_out: set[ItemKey] = set()
    places: Mapping[ItemKey, int] = {}
    filters = [(edition.where, ""), (_typed(where, "--where"), "--where")]
    applied = [(node, flag) for node, flag in filters if node and str(node.value).strip()]
    for node, flag in applied:
        with _blaming(flag, str(node.value), report):
            failed, whole = left_out_by(node, resolved)
            if failed - left_out and len(left_out | failed) == sum(
                len(c.items) for c in resolved.game.components
            ):
                raise Problem("empty", "no item of this edition passes this filter", "leave out --edition")
            left_out |= failed
            _note_left_out(resolved.game, node, flag, failed, whole, report)
    keys = [_typed(key, "--sort") for key in sort]
    if order := Node(tuple(keys), keys[0].span) if keys else edition.sort:
        with _blaming("--sort" if keys else "", ", ".join(sort), report):
            places = places_by(order, resolved)
    texts = [str(node.value).strip() for node, _ in applied]
    described = " and ".join(f"({text})" for text in texts) if texts[1:] else "".join(texts)
    return Subset(described, frozenset(left_out), places)


def _typed(text: str, flag: str) -> Node:
    return Node(text, Span(SourceFile(flag, (text,)), 1))


@contextmanager
def _blaming(flag: str, text: str, report: Report) -> Iterator[None]:
    """A fault in a flag is wrong usage. A missing field or item may only follow from a broken list."""
    had_errors = report.has("error")
    try:
        yield
    except Problem as problem:
        if had_errors and problem.code in ("undefined", "empty"):
            return
        if flag:
            raise UsageError(f"{flag} {text}: {problem.message}\n  hint: {problem.hint}") from None
        report.problem(problem, None)
    except AlreadyReported:
        pass


def _note_left_out(
    game: Game, where: Node, flag: str, failed: set[ItemKey], whole: Sequence[Component], report: Report
) -> None:
    counts = {c: sum(item.count for item in c.items if (c.id, item.id) in failed) for c in game.components}
    lost = ", ".join(f"{count} of {c.count} in {c.id}" for c, count in counts.items() if count)
    message = f"{flag or 'the edition'} leaves out {lost or 'nothing'}"
    if kept := ", ".join(component.id for component in whole if component.items):
        message += f"; kept whole, with no {' or '.join(fields_named(str(where.value)))} to test: {kept}"
    hints = [WHOLE_GAME_HINT] if lost and game.rules else []
    hint = "; ".join([*hints, KEPT_WHOLE_HINT] if kept else hints)
    report.note("left-out", message, None if flag else where.span, hint)


def _count_as_read(resolved: Resolved, where: str) -> None:
    """A field that only a filter or an order reads has its use, in every run."""
    fields = fields_named(where)
    for keys in (node.value for node in resolved.game.editions.values() if isinstance(node.value, dict)):
        for node in filter(None, (keys.get("where"), keys.get("sort"))):
            for text in (
                str(each.value) for each in (node.value if isinstance(node.value, tuple) else [node])
            ):
                fields += fields_named(text) or [key.strip().partition(" ")[0] for key in text.split(",")]
    for component in resolved.game.components if fields else ():
        aliases = component.items[0].record.aliases if component.items else {}
        resolved.evaluator.log.current |= {Read("field", aliases.get(f, f), component.id) for f in fields}
