"""pnp translate: updates a game's PO file, and sends it out or takes it back as a spreadsheet."""

from __future__ import annotations

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from pnp.model.diagnostics import Diagnostic, GameError, Problem, Report, UsageError, WriteError
from pnp.model.source import SourceFile, Span
from pnp.project.compile import raise_on_errors
from pnp.project.editing.replacing import Contents, replace_files
from pnp.project.gather import gather_messages
from pnp.project.load import Source, load_game
from pnp.project.translating.merging import Merged, state_of
from pnp.project.translating.sheet_import import Imported, take_rows
from pnp.project.translating.sheet_writing import sheet_bytes
from pnp.project.translating.working_file import WorkingFile, open_working_file
from pnp.read.folder import Folder
from pnp.read.translation_sheets import TranslationSheet, read_translation_sheet

SHEET_SUFFIXES = (".xlsx", ".csv")


class Translated(NamedTuple):
    file: Path
    is_new: bool
    is_written: bool
    states: Counter[str]
    imported: Imported
    diagnostics: tuple[Diagnostic, ...]


def translate_game(
    source: Source, returned: Path | None, outgoing: Path | None, saves: bool = True
) -> Translated:
    """Without `saves`, the PO file is only read."""
    if outgoing and outgoing.suffix.lower() not in SHEET_SUFFIXES:
        raise UsageError(f"--to {outgoing} needs the ending .xlsx or .csv")
    report = Report()
    messages = gather_messages(source, report)
    raise_on_errors(report, strict=False)  # What cannot be read would pass for deleted.
    report = Report()  # The game's own warnings are for pnp check.
    with report.catching(Span(SourceFile((returned or source.file).name), 1)):
        working = open_working_file(source, load_game(source, Report()).folder, report)
        imported = Imported(working.merged_with(messages))
        if returned:
            imported = take_rows(_read_sheet(returned, source.lang, report).rows, imported.merged, report)
        merged, files = imported.merged, {}
        if outgoing:
            _require_replaceable(outgoing, source.lang, merged)
            files[outgoing.resolve()] = sheet_bytes(merged.current, source.lang, outgoing.suffix.lower())
        data = working.bytes_of(merged)
        if is_written := saves and data != working.data:
            files[working.path] = data
        _write(files, working)
        states = Counter(map(state_of, merged.current))
        return Translated(working.path, not working.data, is_written, states, imported, report.diagnostics)
    raise GameError(report.diagnostics)


def _read_sheet(path: Path, language: str, report: Report) -> TranslationSheet:
    if not path.is_file():
        raise UsageError(f"there is no file '{path}'; a path starts at the current folder, {Path.cwd()}")
    sheet = read_translation_sheet(Folder(path.parent).read(path), path.name, report)
    if sheet.language.replace("_", "-") not in ("", language.lower()):
        raise UsageError(f"{path} holds the language {sheet.language}, and --lang names {language}")
    return sheet


def _require_replaceable(path: Path, language: str, merged: Merged) -> None:
    """A sheet is replaced only if all that it holds is in the PO file."""
    if not path.exists():
        return
    report, hint = Report(), "choose another name"
    try:
        sheet = _read_sheet(path, language, report)
        if take_rows(sheet.rows, merged, report).merged != merged:
            hint = f"take its work in with --from {path}, or choose another name"
        elif not sheet.has_more and not report.has("warning"):
            return
    except (Problem, UsageError):
        pass
    raise WriteError(f"{path} holds something that the PO file lacks, so it was left alone\n  hint: {hint}")


def _write(files: dict[Path, bytes], working: WorkingFile) -> None:
    try:
        if working.path in files and working.path.exists() and working.path.read_bytes() != working.data:
            raise WriteError(f"{working.path} was saved by something else meanwhile; run this again")
        for path, data in files.items():
            home = next(folder for folder in path.parents if folder.exists())
            replace_files(home, {path: Contents(data)})
    except Problem as problem:
        raise WriteError(f"{problem.message}\n  hint: {problem.hint}") from None
