"""pnp stats: the figures of a game's decks."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from pnp.balance.cards import Card, card_of, cell_of
from pnp.balance.fields import Field, cost_among, counted_field, fields_of
from pnp.balance.figures import DeckStats, Plan, figures_of, usual_table
from pnp.balance.keywords import KeywordFinder
from pnp.balance.report import deck_report
from pnp.document.stats_pages import draw_stats
from pnp.expr.scope import Scope
from pnp.impose.low_ink import LowInk
from pnp.model.diagnostics import AlreadyReported, GameError, Problem, Report, UsageError, suggest
from pnp.model.file_names import portable_name
from pnp.model.game import FURTHER_CARD, Component, Game
from pnp.model.records import Record
from pnp.model.scalars import typed
from pnp.paint.pdf import paint_pdf
from pnp.project.build import output_folder
from pnp.project.compile import raise_on_errors
from pnp.project.differences import comparable_items
from pnp.project.history import read_base
from pnp.project.load import Source, load_game
from pnp.project.manifest import is_from_a_build
from pnp.project.options import print_options
from pnp.project.writing import write_files
from pnp.read.folder import Folder
from pnp.resolve.subsets import with_narrowed_lists
from pnp.template.world import World


@dataclass(frozen=True, slots=True)
class StatsRequest:
    only: Sequence[str] = ()  # Components.
    where: str = ""
    cost: str = ""
    table: Sequence[str] = ()  # Two fields.
    ignore: Sequence[str] = ()
    less_is_better: Sequence[str] = ()
    since: str | None = None
    out: Path | None = None


class EarlierItem(NamedTuple):
    component: str
    name: str
    copies: int
    fields: Mapping[str, Any]


def load_world(source: Source, report: Report) -> World:
    """No piece is laid out, so a deck whose text does not fit still has its figures."""
    resolved = with_narrowed_lists(load_game(source, report))
    raise_on_errors(report, strict=False)
    with report.catching(resolved.game.span):
        world = World(resolved, report)
        raise_on_errors(report, strict=False)
        return world
    raise GameError(report.diagnostics)


def game_stats(world: World, request: StatsRequest) -> list[DeckStats]:
    components = _chosen(world.game, request.only)
    _require_fields(components, request)
    earlier = (
        None
        if request.since is None
        else _earlier_items(world.game, request.since, request.out, world.folder)
    )
    decks = [_deck_stats(world, component, request, earlier) for component in components]
    decks = [deck for deck in decks if deck.now.cards or (deck.before and deck.before.cards)]
    if request.where and not decks:
        problem = _where_fault(world, components, request.where) or "no item matches"
        raise UsageError(f"--where {request.where}: {problem}")
    if request.cost and not any(deck.plan.cost for deck in decks):
        hint = "name a field in which most cards have a number"
        raise UsageError(f"--cost {request.cost}: that field does not hold numbers; {hint}")
    if request.table and not any(deck.plan.table for deck in decks):
        raise UsageError(f"--table {','.join(request.table)}: no deck has both; name two fields of one deck")
    with_figures = [deck for deck in decks if _has_figures(deck)]
    return decks if request.only else with_figures or decks


def write_stats_pdf(
    world: World, decks: Sequence[DeckStats], request: StatsRequest, printing: Mapping[str, Any]
) -> Path:
    game, options = world.game, print_options(world.game, printing)
    reports = [deck_report(deck, request.since or "") for deck in decks]
    about = [game.name, game.version, request.where and f"where {request.where}"]
    pages = draw_stats(reports, " · ".join(filter(None, about)), options.page, world.typesetter)
    if options.low_ink:
        pages = [page._replace(drawing=LowInk().of(page.drawing)) for page in pages]
    folder, name = output_folder(game, request.out), f"{portable_name(game.id)}-stats.pdf"
    pdf = paint_pdf(pages, f"{game.name}: stats", game.language)
    write_files(folder, "stats", {name: pdf}, tidy=False, is_ours=is_from_a_build)
    return folder / name


def _earlier_items(game: Game, since: str, out: Path | None, home: Folder) -> list[EarlierItem]:
    base = read_base(since, output_folder(game, out), game, home).snapshot
    listed = [item for item in comparable_items(base, game) if FURTHER_CARD not in item.id]
    return [EarlierItem(item.component, item.name, item.copies, item.fields) for item in listed]


def _has_figures(deck: DeckStats) -> bool:
    """A few markers that differ only in colour have none."""
    cards = deck.now.cards
    if deck.before and sum(card.copies for card in cards) != deck.before.copies:
        return True
    is_telling = (t.field.kind != "category" or len(t.counts) < len(cards) for t in deck.now.tallies)
    return len(cards) > 1 and any(is_telling)


def _chosen(game: Game, only: Sequence[str]) -> list[Component]:
    by_id = {component.id: component for component in game.components}
    names = dict.fromkeys(name.strip().casefold() for name in only)
    for name in names:
        if name not in by_id:
            raise UsageError(f"--only {name}: the game has no such component; {suggest(name, by_id)}")
    return [by_id[name] for name in names] or [c for c in game.components if c.kind != "die"]


def _field_names(component: Component) -> dict[str, str]:
    """The key for each way to name a field: as expressions do, or by its heading, in any case."""
    keys = dict.fromkeys(key for item in component.items for key in item.fields)
    aliases = component.items[0].record.aliases if component.items else {}
    names = {Field(key, "unused").label: key for key in keys} | {**aliases} | {key: key for key in keys}
    return {name.casefold(): key for name, key in names.items()}


def _require_fields(components: Sequence[Component], request: StatsRequest) -> None:
    known = {name: key for component in components for name, key in _field_names(component).items()}
    if request.table and len(request.table) != 2:
        raise UsageError("--table needs two fields, like --table type,cost")
    named = {
        "cost": [request.cost] if request.cost else [],
        "table": request.table,
        "ignore": request.ignore,
        "less-is-better": request.less_is_better,
    }
    for flag, names in named.items():
        for name in names:
            if name.casefold() not in known:
                hint = suggest(name, dict.fromkeys(known.values()))
                raise UsageError(f"--{flag}: no item has the field '{name}'; {hint}")


def _plan(world: World, component: Component, cards: Sequence[Card], request: StatsRequest) -> Plan:
    known = _field_names(component)

    def keys(names: Iterable[str]) -> list[str]:
        return [known[name.casefold()] for name in names if name.casefold() in known]

    ignored = keys(request.ignore)
    fields = [Field(field.key, "unused") if field.key in ignored else field for field in fields_of(cards)]
    cost = cost_among(fields)
    if request.cost:
        named = (counted_field(key, cards) for key in keys([request.cost]))
        cost = next((field for field in named if field.kind == "number"), None)
        fields = [cost if cost and field.key == cost.key else field for field in fields]
    if request.table:
        pair = [counted_field(key, cards) for key in keys(request.table)]
        table = (pair[0], pair[1]) if len(pair) == 2 else None
    else:
        table = usual_table(fields, cost, cards)
    finder = KeywordFinder(fields, world.theme.keywords, world.game.language)
    return Plan(fields, cost, table, keys(request.less_is_better), finder)


def _deck_stats(
    world: World, component: Component, request: StatsRequest, earlier: Sequence[EarlierItem] | None
) -> DeckStats:
    """What a field holds is judged from the whole deck, whichever cards are chosen."""
    cards = [card_of(item.name, item.count, item.fields) for item in component.items]
    plan = _plan(world, component, cards, request)
    pairs = zip(cards, component.items, strict=True)
    now = figures_of([card for card, item in pairs if _matches(world, request.where, item.record)], plan)
    if earlier is None:
        return DeckStats(component.id, component.title, plan, now, None)
    old = [item for item in earlier if item.component == component.id]
    old = [
        item for item in old if not request.where or _matches(world, request.where, _record(item, component))
    ]
    before = figures_of([card_of(item.name, item.copies, item.fields) for item in old], plan)
    return DeckStats(component.id, component.title, plan, now, before)


def _record(item: EarlierItem, component: Component) -> Record:
    """An earlier item as an expression would have seen it."""
    cells = {key: _revived(value) for key, value in item.fields.items()}
    cells |= {"name": typed(item.name), "count": item.copies}
    present = component.items[0].record if component.items else None
    aliases = present.aliases if present else {}
    record = Record({name: cells.get(key, "") for name, key in aliases.items()} | cells)
    record.blanks = present.blanks if present else {}
    return record


def _revived(value: object) -> object:
    if isinstance(value, list):
        return tuple(map(_revived, value))
    if isinstance(value, dict):
        return Record({key: _revived(entry) for key, entry in value.items()})
    if isinstance(value, float):
        return cell_of(value)
    return typed(value) if isinstance(value, str) else value


def _evaluated(world: World, where: str, record: Record) -> bool:
    return bool(world.evaluator.expression(where, Scope({"item": record}, world.scope)))


def _matches(world: World, where: str, record: Record) -> bool:
    """An item for which the expression fails does not match: its deck lacks the field, or its cost is X."""
    try:
        return not where or _evaluated(world, where, record)
    except (Problem, AlreadyReported):
        return False


def _where_fault(world: World, components: Sequence[Component], where: str) -> str:
    """Why the expression fails, if it does so for every item."""
    fault = ""
    for item in (item for component in components for item in component.items):
        try:
            _evaluated(world, where, item.record)
        except Problem as problem:
            fault = fault or f"{problem.message}\n  hint: {problem.hint}"
        except AlreadyReported:
            continue
        else:
            return "no item matches\n  hint: pnp stats without --where lists the values of each field"
    return fault
