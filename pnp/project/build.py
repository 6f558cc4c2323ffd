"""pnp build: paints the kit, the rulebook and any update, and writes them with the manifest."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pnp.export.kit.files import Painted, cut_files, painted_files
from pnp.export.kit.pages import Kit
from pnp.export.kit.printer import HomePrinter
from pnp.expr.wording import plain
from pnp.model.diagnostics import Report, UsageError, suggest
from pnp.model.file_names import portable_name
from pnp.model.game import Game
from pnp.model.progress import Progress
from pnp.project.compile import compile_game, raise_on_errors
from pnp.project.differences import Change, Changes, compare, history_files, read_base
from pnp.project.load import Source
from pnp.project.manifest import MANIFEST, is_from_a_build, kit_code, manifest_for
from pnp.project.results import BuildResult, OutputFile
from pnp.project.selection import RULEBOOK, select
from pnp.project.stores import ArtStore, PieceFileStore
from pnp.project.writing import write_files

FORMATS = ("pdf", "svg")


@dataclass(frozen=True, slots=True)
class BuildRequest:
    out: Path | None = None
    format: str = "pdf"
    only: Sequence[str] = ()
    strict: bool = False
    printing: Mapping[str, Any] = field(default_factory=dict)
    since: str | None = None


def output_folder(game: Game, out: Path | None) -> Path:
    return out or Path("output") / portable_name(game.id)


def build_game(source: Source, request: BuildRequest, progress: Progress | None = None) -> BuildResult:
    if request.format not in FORMATS:
        raise UsageError(f"--format {request.format} is not known: {suggest(request.format, FORMATS)}")
    if request.only and request.since is not None:
        raise UsageError("--only and --since each choose what to print: give one of them")
    report = Report()
    store = PieceFileStore(lambda game: output_folder(game, request.out))
    compiled = compile_game(
        source, report, request.printing, progress, store, for_pdf=request.format == "pdf"
    )
    options, game, code = compiled.options, compiled.game, kit_code(compiled)
    folder, printer = output_folder(game, request.out), HomePrinter(compiled, code)
    copies = select(game, () if report.has("error") else request.only)
    kits = {"kit": printer.kit(copies)} if copies or not request.only else {}
    if request.since is not None and not report.has("error"):
        kits |= _update(game, printer, compare(read_base(request.since, folder, game.id), compiled))
    raise_on_errors(report, request.strict)
    documents = {role: kit.pages for role, kit in kits.items()}
    if compiled.rulebook and (not request.only or RULEBOOK in map(str.lower, request.only)):
        documents[RULEBOOK] = printer.rulebook()
        if options.booklet:
            hint = "print it on both sides, flipped on the short edge; fold the stack, and staple the fold"
            report.note("booklet", "the rulebook is imposed as a booklet", None, hint)
    painted: list[Painted] = []
    art = ArtStore(folder)
    with report.catching(game.span):
        for role, pages in documents.items():
            painted += painted_files(game, role, pages, request.format, art, store.cache, progress)
        if options.cut_files:
            for role, kit in kits.items():
                painted += cut_files(compiled, role, kit)
    raise_on_errors(report, strict=False)
    listed = [(file.name, file.role) for file in painted]
    manifest = manifest_for(compiled, options.paper, listed, copies if request.only else None)
    painted.append(Painted(MANIFEST, "manifest", manifest, 0))
    files = {file.name: file.data for file in painted}
    files |= {} if request.only else history_files(game.id, code, manifest)
    write_files(
        folder, f"build {game.id} {request.format}", files, tidy=not request.only, is_ours=is_from_a_build
    )
    store.save()
    art.save()
    written = (OutputFile(path=folder / file.name, role=file.role, pages=file.pages) for file in painted)
    return BuildResult(
        folder=folder, files=tuple(written), diagnostics=report.diagnostics, paper=options.paper
    )


def _update(game: Game, printer: HomePrinter, changes: Changes) -> dict[str, Kit]:
    titles = {component.id: component.title for component in game.components}

    def entry(change: Change, what: str) -> str:
        return f"**{change.name}** ({titles.get(change.component, plain(change.component))}): {what}"

    out = [entry(change, "every old copy") for change in changes.changed]
    out += [entry(c, f"{c.copies} {'copy' if c.copies == 1 else 'copies'}") for c in changes.removed]
    notices = [("Take out of the old kit", out)] if out else []
    title = f"{game.name} {game.version}".strip() + ": update"
    return {"update": printer.kit(changes.to_print, title, notices)} if any(changes) else {}
