"""pnp build: paints the kit and the rulebook, and writes them with the manifest."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from pnp.drawing.primitives import Page
from pnp.model.diagnostics import GameError, Report, UsageError, suggest
from pnp.model.game import Game
from pnp.pipeline.loading import Source
from pnp.pipeline.manifest import MANIFEST, manifest_for
from pnp.pipeline.results import BuildResult, OutputFile
from pnp.pipeline.selection import RULEBOOK
from pnp.pipeline.stages import Progress, counted, prepare, require_sound
from pnp.pipeline.writing import write_files

FORMATS = ("pdf", "svg")


@dataclass(frozen=True, slots=True)
class BuildRequest:
    out: Path | None = None
    format: str = "pdf"
    only: Sequence[str] = ()
    strict: bool = False
    printing: Mapping[str, Any] = field(default_factory=dict)


class Painted(NamedTuple):
    name: str
    role: str
    data: bytes
    pages: int


def output_folder(game: Game, out: Path | None) -> Path:
    return out or Path("output") / game.id


def build_game(source: Source, request: BuildRequest, progress: Progress | None = None) -> BuildResult:
    if request.format not in FORMATS:
        raise UsageError(f"--format {request.format} is not known: {suggest(request.format, FORMATS)}")
    report = Report()
    prepared = prepare(source, report, request.printing, request.only, progress)
    require_sound(report, request.strict)
    game, folder = prepared.studio.game, output_folder(prepared.studio.game, request.out)
    documents = {
        "kit": prepared.kit.pages if prepared.copies or not request.only else [],
        RULEBOOK: prepared.rulebook if not request.only or RULEBOOK in request.only else [],
    }
    painted: list[Painted] = []
    with report.catching(game.place):
        for role, pages in documents.items():
            painted += _paint(game, role, pages, request.format, progress) if pages else []
    if report.has("error"):
        raise GameError(report.diagnostics)
    listed = [(file.name, file.role) for file in painted]
    manifest = manifest_for(
        prepared.studio, prepared.options.paper, listed, prepared.copies if request.only else None
    )
    painted.append(Painted(MANIFEST, "manifest", manifest, 0))
    files = {file.name: file.data for file in painted}
    write_files(folder, f"build {game.id} {request.format}", files, tidy=not request.only)
    return BuildResult(
        folder=folder,
        files=tuple(
            OutputFile(path=folder / file.name, role=file.role, pages=file.pages) for file in painted
        ),
        diagnostics=report.diagnostics,
        paper=prepared.options.paper,
    )


def _paint(
    game: Game, role: str, pages: list[Page], format: str, progress: Progress | None
) -> Iterator[Painted]:
    title, each = f"{game.name}: {role}", counted(pages, f"Painting the {role}", progress)
    if format == "pdf":
        from pnp.paint.pdf import paint_pdf

        yield Painted(f"{game.id}-{role}.pdf", role, paint_pdf(each, title, game.language), len(pages))
        return
    from pnp.paint.svg import paint_svg

    digits = max(len(str(len(pages))), 2)
    for number, page in enumerate(each, 1):
        yield Painted(
            f"{game.id}-{role}-{number:0{digits}}.svg",
            role,
            paint_svg(page.drawing, f"{title}, page {number}"),
            1,
        )
