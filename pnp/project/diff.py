"""pnp diff: what has changed since an earlier kit or a release, and its patch notes."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from pnp.document.compiled import Compiled
from pnp.export.patch_notes import Note, notes_as_markdown, notes_as_pages
from pnp.expr.wording import label_of
from pnp.model.content import Content
from pnp.model.diagnostics import Diagnostic, Report
from pnp.model.file_names import portable_name
from pnp.model.progress import Progress
from pnp.model.worded import as_read, source_of
from pnp.model.words import sentences
from pnp.paint.pdf import paint_pdf
from pnp.pieces.portraits import portrait
from pnp.project.build import output_folder
from pnp.project.compile import compile_game, raise_on_errors
from pnp.project.differences import Change, Changes, compare
from pnp.project.history import Base, read_base, require_same_game
from pnp.project.load import Source
from pnp.project.old_pictures import old_pictures
from pnp.project.writing import write_files
from pnp.text.markup import unmarked


class Difference(NamedTuple):
    changes: Changes
    diagnostics: tuple[Diagnostic, ...]
    notes: list[Path]  # The files that were written.


def changes_since(
    source: Source,
    since: str,
    out: Path | None,
    progress: Progress | None,
    notes: bool = False,
    paper: str | None = None,
) -> Difference:
    report = Report()
    compiled = compile_game(source, report, {"paper": paper}, progress)
    raise_on_errors(report, strict=False)
    game, folder = compiled.game, output_folder(compiled.game, out)
    base = read_base(since, folder, game, compiled.world.folder)
    require_same_game(base, compiled)
    changes = compare(base.snapshot, compiled)
    files: dict[str, Content] = {}
    if notes:
        with report.catching(game.span):
            files = _patch_notes(compiled, base, changes, folder)
        raise_on_errors(report, strict=False)
        write_files(folder, f"notes {game.id}", files)
    return Difference(changes, report.diagnostics, [folder / name for name in files])


def _patch_notes(compiled: Compiled, base: Base, changes: Changes, folder: Path) -> dict[str, Content]:
    game, words = compiled.game, compiled.world.words
    titles = {component.id: unmarked(component.title) for component in game.components}
    pictures = old_pictures([old.hash for old in changes.to_take_out], compiled, folder)

    def note(change: Change) -> Note:
        piece = compiled.pieces[change.item] if change.item else None
        new = portrait(piece.shape, piece.faces) if piece and piece.faces else None
        old = pictures.get(change.old.hash) if change.old else None
        title = titles.get(change.component, label_of(change.component))
        translated = compiled.world.evaluator.words
        fields = {as_read(translated(label_of(key))): pair for key, pair in change.fields.items()}
        return Note(change.name, title, change.copies, fields if game.catalog else change.fields, old, new)

    kinds = {
        sentences.CHANGED: changes.changed,
        sentences.NEW: changes.added,
        sentences.REMOVED: changes.removed,
    }
    sections = {heading: list(map(note, listed)) for heading, listed in kinds.items()}
    earlier = (
        base.snapshot.version if base.snapshot.version not in ("", source_of(game.version)) else base.name
    )
    name = f"{unmarked(game.name)} {game.version}".strip()
    title = words.say(sentences.CHANGES_SINCE, game=name, version=earlier)
    stem = f"{portable_name(game.id)}-changes"
    pages = notes_as_pages(compiled, title, sections)
    pdf = paint_pdf(pages, title, game.language, right_to_left=words.right_to_left)
    return {f"{stem}.md": notes_as_markdown(title, sections, words), f"{stem}.pdf": pdf}
