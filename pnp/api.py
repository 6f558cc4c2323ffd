"""The Python API: load, check and build."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike, fspath
from pathlib import Path

from pnp.checks.run import built_in_checks
from pnp.export.kit.printer import HomePrinter
from pnp.model.diagnostics import GameError, Report
from pnp.model.plain_values import plain_fields, plain_value
from pnp.model.printing import PRINT_KEYS
from pnp.model.progress import Progress
from pnp.model.translation import as_language
from pnp.project.build import BuildRequest, build_game
from pnp.project.compile import compile_game, raise_on_errors
from pnp.project.joined_checks import joined_checks
from pnp.project.load import Source, every_edition, load_game
from pnp.project.locate import locate
from pnp.project.manifest import kit_code
from pnp.project.results import BuildResult, CheckResult, Component, Game, Item
from pnp.project.selection import select
from pnp.read.list_request import as_headings
from pnp.resolve.editions import ALL
from pnp.resolve.subsets import narrowed

GameName = str | PathLike[str] | Game
Length = str | float  # A bare number is in millimetres.
Folders = str | PathLike[str] | Iterable[str | PathLike[str]]
Sheets = str | Iterable[str]
HeadingRow = int | str | list[str] | tuple[str, ...] | None
LayoutName = str | PathLike[str] | None
SortKeys = str | Iterable[str]
Values = Mapping[str, object] | None


def source_of(
    game: GameName,
    values: Values = None,
    allow: Folders = (),
    sheet: Sheets = (),
    headings: HeadingRow = None,
    layout: LayoutName = None,
    lang: str | None = None,
    edition: str | None = None,
    where: str | None = None,
    sort: SortKeys = (),
    whole: bool | None = None,
) -> Source:
    base = game._source if isinstance(game, Game) else Source(locate(Path(game)))
    allow = (allow,) if isinstance(allow, str | PathLike) else allow
    changes = {name: str(value) for name, value in (values or {}).items()}
    options = base.list_options
    if sheet:
        options = options._replace(sheets=(sheet,) if isinstance(sheet, str) else tuple(sheet))
    if headings is not None:
        options = options._replace(headings=as_headings(headings))
    allowed, chosen = (*base.allowed, *map(Path, allow)), base.layout if layout is None else fspath(layout)
    language = base.lang if lang is None else lang and as_language(lang)
    return replace(
        base,
        values={**base.values, **changes},
        allowed=allowed,
        list_options=options,
        layout=chosen.strip(),
        lang=language,
        edition=base.edition if edition is None else edition.strip(),
        where=base.where if where is None else where,
        sort=((sort,) if isinstance(sort, str) else tuple(sort)) or base.sort,
        whole=bool(whole),
    )


def load(
    game: GameName,
    *,
    values: Values = None,
    allow: Folders = (),
    sheet: Sheets = (),
    headings: HeadingRow = None,
    layout: LayoutName = None,
    lang: str | None = None,
    edition: str | None = None,
    where: str | None = None,
    sort: SortKeys = (),
) -> Game:
    """Read a game, without laying it out or running its checks. Raises GameError if its data is broken."""
    source, report = (
        source_of(game, values, allow, sheet, headings, layout, lang, edition, where, sort),
        Report(),
    )
    resolved = load_game(source, report)
    found = narrowed(resolved.game)
    raise_on_errors(report, strict=False)
    components = tuple(
        Component(
            id=component.id,
            kind=component.kind,
            title=component.title,
            count=component.count,
            items=tuple(
                Item(id=i.id, name=i.name, count=i.count, fields=plain_fields(i)) for i in component.items
            ),
        )
        for component in found.components
    )
    return Game(
        id=found.id,
        name=found.name,
        version=found.version,
        players=found.players,
        path=source.file,
        components=components,
        editions=tuple(found.editions),
        values=plain_value(resolved.scope["values"]),
        _source=source,
    )


def check(
    game: GameName,
    *,
    strict: bool = False,
    paper: str | None = None,
    values: Values = None,
    allow: Folders = (),
    sheet: Sheets = (),
    headings: HeadingRow = None,
    layout: LayoutName = None,
    lang: str | None = None,
    edition: str | None = None,
    where: str | None = None,
    sort: SortKeys = (),
    whole: bool = False,
) -> CheckResult:
    """Run everything but the painting. A broken game is a result, not an exception."""
    return check_game(
        source_of(game, values, allow, sheet, headings, layout, lang, edition, where, sort, whole),
        strict,
        paper,
    )


def check_game(
    source: Source, strict: bool, paper: str | None = None, progress: Progress | None = None
) -> CheckResult:
    try:
        names = every_edition(source)
    except GameError as fault:
        return CheckResult(ok=False, diagnostics=fault.diagnostics, checks=0)
    results = {name: _check_edition(replace(source, edition=name), strict, paper, progress) for name in names}
    return joined_checks(results) if results else _check_edition(source, strict, paper, progress)


def _check_edition(source: Source, strict: bool, paper: str | None, progress: Progress | None) -> CheckResult:
    if source.lang == ALL:
        from pnp.project.language_checks import check_every_language

        return check_every_language(source, lambda each: _check_edition(each, strict, paper, progress))
    report, checks = Report(), 0
    try:
        compiled = compile_game(source, report, {"paper": paper}, progress)
        HomePrinter(compiled, kit_code(compiled)).kit(select(compiled.game, ()))
        checks = len(built_in_checks(compiled)) + len(compiled.game.checks)
        raise_on_errors(report, strict)
    except GameError:
        return CheckResult(ok=False, diagnostics=report.diagnostics, checks=checks)
    return CheckResult(ok=True, diagnostics=report.diagnostics, checks=checks)


def build(
    game: GameName,
    *,
    out: str | PathLike[str] | None = None,
    paper: str | None = None,
    format: str = "pdf",
    only: Iterable[str] = (),
    backs: str | None = None,
    flip: str | None = None,
    back_offset: str | tuple[Length, Length] | None = None,
    bleed: Length | None = None,
    gap: Length | None = None,
    margin: Length | None = None,
    marks: str | None = None,
    low_ink: bool | None = None,
    booklet: bool | None = None,
    cubes: bool | None = None,
    paper_dice: bool | None = None,
    sticker_size: Length | None = None,
    cut_files: bool | None = None,
    shared_cuts: bool | None = None,
    precut: bool | None = None,
    since: str | PathLike[str] | None = None,
    draft: bool = False,
    strict: bool = False,
    values: Values = None,
    allow: Folders = (),
    sheet: Sheets = (),
    headings: HeadingRow = None,
    layout: LayoutName = None,
    lang: str | None = None,
    edition: str | None = None,
    where: str | None = None,
    sort: SortKeys = (),
    whole: bool = False,
) -> BuildResult:
    """Write the kit, the rulebook and the manifest. The arguments are the flags of `pnp build`."""
    printing = {name: value for name, value in locals().items() if name in PRINT_KEYS}
    chosen = (only,) if isinstance(only, str) else tuple(only)
    folder, base = None if out is None else Path(out), None if since is None else str(since)
    request = BuildRequest(folder, format.lower(), chosen, strict, printing, base, draft)
    return build_game(
        source_of(game, values, allow, sheet, headings, layout, lang, edition, where, sort, whole), request
    )
