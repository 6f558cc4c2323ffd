"""pnp build: paints the kit, the rulebook and any update, and writes them with the manifest."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pnp.document.blocks import Block
from pnp.document.compiled import Compiled
from pnp.document.take_out import take_out_blocks
from pnp.export.kit.files import Painted, cut_files, painted_files
from pnp.export.kit.pages import Kit
from pnp.export.kit.printer import HomePrinter
from pnp.model.diagnostics import Report, UsageError, suggest
from pnp.model.file_names import portable_name
from pnp.model.further_documents import document_id
from pnp.model.game import Game
from pnp.model.progress import Progress
from pnp.model.worded import source_of
from pnp.model.words import sentences
from pnp.project.compile import compile_game, raise_on_errors
from pnp.project.differences import compare, wholly_replaced
from pnp.project.drafts import as_draft
from pnp.project.expansions import put_back_blocks, takes_out_others
from pnp.project.history import Base, LastUpdate, history_files, last_update, read_base, require_same_game
from pnp.project.language_folders import require_own_folder
from pnp.project.load import Source
from pnp.project.manifest import MANIFEST, is_from_a_build, kit_code, manifest_for
from pnp.project.old_pictures import album_files, old_pictures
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
    draft: bool = False


def output_folder(game: Game, out: Path | None) -> Path:
    whole = "whole" if game.expansion and game.expansion.is_whole else ""
    return out or Path("output") / portable_name("-".join(filter(None, [game.id, game.variant, whole])))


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
    notices: list[Block] = []
    if request.draft:
        compiled, notices = as_draft(compiled, request.strict)
    excused = len(report.findings) if request.draft else 0  # A draft prints in spite of these.
    options, game, code = compiled.options, compiled.game, kit_code(compiled)
    folder = output_folder(game, request.out)
    if request.out:
        require_own_folder(folder, game)
    draft = compiled.world.words.say(sentences.DRAFT)
    printer = HomePrinter(compiled, f"{code}  ·  {draft}" if notices else code)
    is_stopped = report.has("error") and not request.draft
    copies = select(game, () if is_stopped else request.only)
    kits = {"kit": printer.kit(copies, notices=notices)} if copies or not request.only else {}
    base = None
    if request.since is not None and not is_stopped:
        base = read_base(request.since, folder, game, compiled.world.folder)
        kits |= _update(compiled, printer, base, folder, notices)
    raise_on_errors(report, request.strict and not request.draft, excused)
    documents = {role: kit.pages for role, kit in kits.items()}
    if compiled.rulebook and (not request.only or RULEBOOK in map(str.lower, request.only)):
        documents[RULEBOOK] = printer.rulebook()
        if options.booklet:
            hint = "print it on both sides, flipped on the short edge; fold the stack, and staple the fold"
            report.note("booklet", "the rulebook is imposed as a booklet", None, hint)
    for id in compiled.documents:
        if not request.only or id in map(document_id, request.only):
            documents[id] = printer.document(id)
    painted: list[Painted] = []
    art = ArtStore(folder)
    with report.catching(game.span):
        for role, pages in documents.items():
            painted += painted_files(compiled, role, pages, request.format, art, store.cache, progress)
        if options.cut_files:
            for role, kit in kits.items():
                painted += cut_files(compiled, role, kit)
    raise_on_errors(report, strict=False, excused=excused)
    listed = [(file.name, file.role) for file in painted]
    manifest = manifest_for(compiled, options.paper, listed, copies if request.only else None)
    painted.append(Painted(MANIFEST, "manifest", manifest, 0))
    files = {file.name: file.data for file in painted}
    update = LastUpdate()
    if not request.only:
        update = _update_to_keep(compiled, code, folder, base, painted)
        files |= history_files(game.id, code, manifest, update) | album_files(compiled, folder, code)
    job = f"build {game.id} {request.format}"
    write_files(folder, job, files, tidy=not request.only, is_ours=is_from_a_build, keep=update.files)
    store.save()
    art.save()
    written = (OutputFile(path=folder / file.name, role=file.role, pages=file.pages) for file in painted)
    return BuildResult(
        folder=folder, files=tuple(written), diagnostics=report.diagnostics, paper=options.paper
    )


def _update(
    compiled: Compiled, printer: HomePrinter, base: Base, folder: Path, notices: list[Block]
) -> dict[str, Kit]:
    require_same_game(base, compiled)
    game, changes = compiled.game, compare(base.snapshot, compiled)
    if compiled.report.has("error") and changes.removed:
        # A slip may have hidden them, and nobody must be told to throw them away for that.
        message = f"{changes.removed[0].name} seems to be gone, but the game has errors"
        compiled.report.error("draft-update", message, None, "mend the errors, or print with --only")
    whole = wholly_replaced(base.snapshot, changes)
    pictured = [old for old in changes.to_take_out if old.component not in whole]
    pictures = old_pictures([old.hash for old in pictured], compiled, folder)
    take_out = take_out_blocks(compiled.composer, pictured, pictures, whole)
    take_out += put_back_blocks(base.snapshot, compiled)
    has_news = any(changes) or takes_out_others(base.snapshot, compiled)
    name, earlier = f"{game.name} {game.version}".strip(), base.snapshot.version
    heading = sentences.UPDATE if earlier in ("", source_of(game.version)) else sentences.UPDATE_FROM
    title = compiled.world.words.say(heading, game=name, version=earlier)
    return {"update": printer.kit(changes.to_print, title, [*take_out, *notices])} if has_news else {}


def _update_to_keep(
    compiled: Compiled, code: str, folder: Path, base: Base | None, painted: list[Painted]
) -> LastUpdate:
    """The new update, or else the last one if it is still right: it may not have been printed yet."""
    last = last_update(folder, compiled.game.id)
    names = tuple(file.name for file in painted if file.role == "update")
    if last.files and last.code == code and not names:
        message = f"the earlier {folder / last.files[0]} is kept, as it may not be printed yet"
        compiled.report.note(
            "update-kept", message, None, f"to make it again, build with --since {last.since}"
        )
        return last
    if last.files and last.code != code and (base is None or base.name != last.since):
        message = "the earlier update is out of date, and is gone"
        hint = f"if you did not print it, build with --since {last.since}"
        compiled.report.note("update-replaced", message, None, hint)
    return LastUpdate(code, base.name, names) if base and names else LastUpdate()
