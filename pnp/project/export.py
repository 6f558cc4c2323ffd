"""pnp export: checks a game, runs a target, and writes what it gives."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from pnp.export.credits import with_credits
from pnp.export.job import Exported, ExportJob
from pnp.model.content import Content
from pnp.model.diagnostics import Diagnostic, Report, UsageError
from pnp.model.printing import PrintOptions
from pnp.model.progress import Progress, no_progress
from pnp.project.build import output_folder
from pnp.project.compile import compile_game, raise_on_errors
from pnp.project.language_folders import require_own_folder
from pnp.project.load import Source, load_game
from pnp.project.selection import RULEBOOK, select
from pnp.project.stores import PieceFileStore
from pnp.project.writing import write_files

VIRTUAL_TABLES = ("tts", "vtt")  # Nobody could play an expansion on one without its base.
LOAD = "In Tabletop Simulator choose Create, then Games, Save & Load, and {name}."
UPLOAD = (
    "Other players cannot see files on your computer. To play online, open Modding, Cloud Manager, "
    "press Upload All, and save the game again."
)


@dataclass(frozen=True, slots=True)
class ExportRequest:
    target: str
    out: Path | None = None
    strict: bool = False
    only: Sequence[str] = ()
    printing: Mapping[str, Any] = field(default_factory=dict)
    dpi: int = 300
    sheets: bool = True
    fit: bool = False  # Lay pieces out at the shop's nearest sizes.
    profile: Path | None = None  # Of the shop's press.
    ink_limit: int | None = None
    base_url: str = ""
    shuffle: int = 0
    tts_folder: Path | None = None  # Where to install.


class ExportResult(NamedTuple):
    folder: Path
    files: Sequence[str]
    advice: str
    diagnostics: tuple[Diagnostic, ...]


def _dvorak(job: ExportJob, request: ExportRequest, options: PrintOptions, folder: Path) -> Exported:
    from pnp.export.dvorak import export_dvorak

    return export_dvorak(job)


def _html(job: ExportJob, request: ExportRequest, options: PrintOptions, folder: Path) -> Exported:
    from pnp.export.html.documents import export_html

    return export_html(job)


def _images(job: ExportJob, request: ExportRequest, options: PrintOptions, folder: Path) -> Exported:
    from pnp.export.images import export_images

    bleed = options.bleed if request.printing.get("bleed") is not None else 0.0
    return export_images(job, request.dpi, bleed, request.sheets)


def _shop(job: ExportJob, request: ExportRequest, options: PrintOptions, folder: Path) -> Exported:
    from pnp.export.shop import export_shop, preset_named
    from pnp.export.shop.order import Order

    order = Order(
        preset_named(options.preset),
        bleed=options.bleed if "bleed" in options.flags else None,  # The game's own is for printing at home.
        profile=request.profile,
        ink_limit=request.ink_limit,
        with_rulebook=not request.only or RULEBOOK in (name.strip().casefold() for name in request.only),
    )
    return export_shop(job, order)


def _fitted(source: Source, request: ExportRequest) -> Source:
    """The shop must be known before the pieces are laid out, and the game may be what names it."""
    from pnp.export.shop import preset_named
    from pnp.export.shop.products import SHOPS

    named = request.printing.get("preset") or load_game(source, Report()).game.printing.get("preset", "")
    if (preset := preset_named(str(named))) not in SHOPS:
        raise UsageError(f"--fit is for {' and '.join(SHOPS)}: --preset {preset} takes any size")
    return replace(source, fit=preset, fit_only=tuple(request.only))


def _tts(job: ExportJob, request: ExportRequest, options: PrintOptions, folder: Path) -> Exported:
    from pnp.export.tts.save import make_saves

    if request.base_url and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", request.base_url):
        raise UsageError(f"--base-url {request.base_url} must be like https://example.com/my-game")
    saves = make_saves(job, request.shuffle)
    raise_on_errors(job.compiled.report, request.strict)
    stem, base = saves.stem, request.base_url.rstrip("/")

    def documents(save: str, saved_object: str, assets: Path) -> dict[str, Content]:
        def address(name: str) -> str:
            return f"{base}/{name}" if base else str(assets.resolve() / name)

        texts: dict[str, Content] = {
            save: saves.text(saves.save, address),
            saved_object: saves.text(saves.saved_object, address),
        }
        return {f"{n}.json": text for n, text in texts.items()} | {f"{n}.png": saves.thumbnail for n in texts}

    advice = [f"{stem}-table.png shows the table. Add --install to copy the save into Tabletop Simulator."]
    if home := request.tts_folder:
        files = {f"pnp/{stem}/{name}": data for name, data in saves.assets.items()}
        files |= documents(f"Saves/{stem}", f"Saves/Saved Objects/{stem}", home / "pnp" / stem)
        write_files(home, f"install {stem}", files, tidy=False)
        advice = [f"Installed in {home}.", LOAD.format(name=job.compiled.game.name)]
    advice.append(f"Upload the assets folder, so that it is at {base}/assets." if base else UPLOAD)
    files = {**documents(stem, f"{stem}-object", folder), f"{stem}-table.png": saves.table_picture}
    return with_credits(
        Exported(files | saves.assets, "\n".join(advice)), saves.drawings, job.compiled.world.words
    )


def _vtt(job: ExportJob, request: ExportRequest, options: PrintOptions, folder: Path) -> Exported:
    from pnp.export.vtt.package import export_vtt

    return export_vtt(job)


TARGETS: dict[str, Callable[[ExportJob, ExportRequest, PrintOptions, Path], Exported]] = {
    "dvorak": _dvorak,
    "html": _html,
    "images": _images,
    "shop": _shop,
    "tts": _tts,
    "vtt": _vtt,
}


def export_game(source: Source, request: ExportRequest, progress: Progress | None = None) -> ExportResult:
    report, target = Report(), request.target
    if target in VIRTUAL_TABLES:
        source = replace(source, whole=True)
    if request.fit:
        source = _fitted(source, request)
    # It is read, but only a build writes it.
    store = PieceFileStore(lambda game: output_folder(game, request.out))
    compiled = compile_game(source, report, {**request.printing, "booklet": False}, progress, store)
    raise_on_errors(report, request.strict)
    game, folder = compiled.game, output_folder(compiled.game, request.out)
    if request.out:
        require_own_folder(folder, game)
    step = partial(progress or no_progress, "Painting")
    job = ExportJob(compiled, select(game, request.only), step)
    exported = Exported({})
    with report.catching(game.span):
        exported = TARGETS[target](job, request, compiled.options, folder / target)
    raise_on_errors(report, request.strict)
    files = {f"{target}/{name}": data for name, data in exported.files.items()}
    write_files(folder, f"export {game.id} {target}", files, tidy=not request.only or target == "shop")
    return ExportResult(folder / target, list(exported.files), exported.advice, report.diagnostics)
