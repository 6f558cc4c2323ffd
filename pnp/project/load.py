"""Reads and resolves a game."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from pnp.model.diagnostics import GameError, Report, UsageError
from pnp.model.file_names import YAML_SUFFIXES
from pnp.model.game import Game
from pnp.model.source import SourceFile, Span
from pnp.model.translation import Catalog
from pnp.project.choices import chosen_edition, editions_in, with_choices
from pnp.project.selection import select
from pnp.read.catalogs import load_catalog
from pnp.read.decoding import read_text
from pnp.read.folder import Folder
from pnp.read.item_lists import read_lists
from pnp.read.list_request import ListOptions, ListUse
from pnp.read.yaml_text import parse_yaml
from pnp.resolve.bare_list import game_for_list, is_game
from pnp.resolve.editions import ALL
from pnp.resolve.expansions.chain import is_expansion, read_chain
from pnp.resolve.game import Resolved, resolve_game
from pnp.resolve.layout_choice import YAML_ENDING, LayoutRequest, back_name, layout_files
from pnp.resolve.overrides import Overrides
from pnp.template.stock import stock_layouts


@dataclass(frozen=True, slots=True)
class Source:
    """Which game, with which changes."""

    file: Path
    values: Mapping[str, str] = field(default_factory=dict)
    allowed: tuple[Path, ...] = ()
    list_options: ListOptions = ListOptions()  # noqa: RUF009 (it is a tuple)
    layout: str = ""  # For the cards that state none.
    lang: str = ""  # The language to print in. Empty leaves the game as it is written.
    whole: bool = False  # An expansion prints together with its base.
    edition: str = ""
    where: str = ""  # Chooses among the items of every component.
    sort: tuple[str, ...] = ()
    is_as_written: bool = False  # Whether to ignore the language of its edition.
    fit: str = ""  # The preset of the shop whose sizes the pieces take, where theirs are near.
    fit_only: tuple[str, ...] = ()  # Which pieces, as for --only. Empty is all.


def locate_layout(source: Source) -> tuple[str, list[Path]]:
    """The chosen layout as the game would name it, and the files that the user allows by naming it.

    A file is looked for beside the game first, and then from the current folder, as a shell completes it.
    """
    name, home = source.layout, Folder(source.file.parent)
    if YAML_ENDING.search(name) and not any(map(home.has, layout_files(name))):
        with suppress(OSError, ValueError, RuntimeError):  # Then it is reported as unknown.
            path = Path(name).resolve(strict=True)
            return home.name_of(path), [path, path.with_name(back_name(path.name))]
    return name, []


def every_edition(source: Source) -> list[str]:
    """The names that --edition all stands for. Empty for any other run."""
    return list(editions_in(source.file, source.allowed)) if source.edition == ALL else []


def base_of(source: Source, file: Path) -> Source:
    """An expansion's base as it is written, so that what --set or a layout's file changes counts as new."""
    allowed = (*source.allowed, source.file.parent)
    layout = source.layout if source.layout in stock_layouts() else ""
    return Source(file, allowed=allowed, layout=layout, lang=source.lang, whole=True, fit=source.fit)


def load_game(source: Source, report: Report, catalog: Catalog | None = None) -> Resolved:
    """The game, with its faults in the report. Raises GameError if nothing can be made of it.

    `catalog` stands in for the game's own translations.
    """
    edition = chosen_edition(source.edition, source.file, source.allowed, report)
    if source.lang == ALL:
        raise UsageError("--lang all is for pnp check; to build several languages at once, name editions")
    source = replace(source, lang=source.lang or ("" if source.is_as_written else edition.lang))
    resolved = _resolve(source, {**edition.values, **source.values}, report, catalog)
    resolved = with_choices(resolved, edition, source.where, source.sort, report)
    game = _fitted(resolved.game, source, report) if source.fit else resolved.game
    return replace(
        resolved,
        game=replace(
            game, lang=source.lang, language=source.lang or game.language, locale=source.lang or game.locale
        ),
    )


def _fitted(game: Game, source: Source, report: Report) -> Game:
    from pnp.export.shop.fitting import fitted_to
    from pnp.export.shop.products import SHOPS

    chosen = select(game, ())
    with suppress(UsageError):  # The export reports a wrong name, once further cards have theirs too.
        chosen = select(game, source.fit_only)
    return fitted_to(SHOPS[source.fit], game, chosen, report)


def _catalog(source: Source, folder: Folder, report: Report, given: Catalog | None) -> Catalog | None:
    return given or (load_catalog(source.lang, folder, report) if source.lang else None)


def _resolve(source: Source, values: Overrides, report: Report, catalog: Catalog | None) -> Resolved:
    file = source.file
    layout, named_files = locate_layout(source)
    folder = Folder(file.parent, [*source.allowed, file, *named_files])
    layouts = LayoutRequest(layout, stock_layouts())
    with report.catching(Span(SourceFile(file.name), 1)):
        if file.suffix.lower() in YAML_SUFFIXES:
            own = Report()  # A list is read again, and must not have its faults twice.
            root = parse_yaml(read_text(folder.read(file), file.name, own), own)
            if is_game(root, file):
                if source.list_options != ListOptions():
                    raise UsageError(
                        "--sheet and --headings are for a card list; in a game, write them beside items:"
                    )
                report.extend(own.findings)
                id = folder.root.name if file.stem.lower() == "game" else file.stem
                if is_expansion(root):
                    from pnp.resolve.expanded_game import resolve_expansion

                    layers = read_chain(file, root, folder, report)
                    catalog = _catalog(source, layers[-1].folder, report, catalog)
                    return resolve_expansion(
                        id or "game", layers, source.whole, values, report, layouts, catalog
                    )
                catalog = _catalog(source, folder, report, catalog)
                return resolve_game(
                    id or "game", root, folder, values, report, layouts=layouts, catalog=catalog
                )
        catalog = _catalog(source, folder, report, catalog)
        use = ListUse(has_chosen_layout=bool(layout))
        lists = read_lists(folder.root / file.name, folder, report, source.list_options, use)
        root, by_id = game_for_list(file, lists)
        return resolve_game(file.stem, root, folder, values, report, by_id, layouts, catalog)
    raise GameError(report.diagnostics)
