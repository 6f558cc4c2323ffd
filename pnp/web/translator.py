"""The editor's Translate tab.

The rest of the editor only ever sees the game as it is written. The translated game is a second reading,
which is kept here and is only looked at, so that no edit can carry its words into a source file.
"""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pnp.checks.translated.check import formula_names
from pnp.checks.translated.comparison import differences
from pnp.checks.translated.expressions import CODE_TAG
from pnp.document.compiled import Compiled
from pnp.drawing.fingerprint import Fingerprints
from pnp.model.diagnostics import Problem, Report
from pnp.model.translation import Message, as_language
from pnp.project.editing.documents import Edit
from pnp.project.editing.files import version_of
from pnp.project.gather import gather_messages
from pnp.project.languages import languages_of
from pnp.project.load import Source
from pnp.project.translating.edits import cell_to_edit, cells_by_source, set_in_file, set_in_list
from pnp.project.translating.merging import entry_for, places_of, state_of
from pnp.project.translating.working_file import WorkingFile, open_working_file
from pnp.read.translations import Entry
from pnp.text.markup import unmarked
from pnp.web.actions import Workbench
from pnp.web.request_data import RequestData
from pnp.web.search import folded, words_on
from pnp.web.session import Session
from pnp.web.view import Data, View, Viewer

SHOWN_IN_ROWS = ("untranslated", "stale-translation", "translation-differs")


class TranslationSession:
    """The caller holds the session's engine, and has read the game anew if it had changed."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._messages: dict[str, list[Message]] = {}  # By the language whose columns are left out.
        self._gathered_for: object = None
        self._viewer: tuple[Source, Viewer] | None = None
        self._viewed_for: Compiled | None = None

    def texts(self, bench: Workbench, code: str) -> Data:
        compiled = bench.compiled
        game, languages = compiled.game, languages_of(compiled.game, compiled.world.folder)
        found: Data = {
            "languages": languages,
            "source_language": game.source_language,
            "rows": [],
            "seen": {},
        }
        language = as_language(code) if code else next(iter(languages), "")
        if not language:
            return {**found, "language": ""}
        working = self._opened(bench, language)
        cells, rows = cells_by_source(game, language), []
        seen = {working.po.file.name: version_of(working.data or None)}
        for_file = self._for_file(bench, language)
        lacking = {message.text for message in for_file}
        in_file = {entry.key: entry for entry in working.merged_with(for_file).current}
        every = {entry.key: entry for entry in map(entry_for, self._gathered(compiled, ""))} | in_file
        tables = map(bench.table, {cell.component for beside in cells.values() for cell in beside})
        writable = {part.file for table in tables for part in table.parts or [table] if not part.read_only}
        for index, entry in enumerate(every.values()):
            file, beside = working.po.file.name, [] if entry.context else cells.get(entry.source, [])
            cell = cell_to_edit(beside, entry.source in lacking)
            if cell and cell.text.strip():
                entry, file = replace(entry, text=cell.text, fuzzy=False), cell.file
            elif cell and not entry.text and cell.file in writable:
                file = cell.file
            elif entry.key not in in_file:
                continue  # Its base game translates it.
            if file not in seen:
                with suppress(Problem):  # A workbook, whose edit is refused with the reason.
                    seen[file] = bench.files.version(file)
            rows.append({**_row(entry, compiled, language), "file": file, "index": index})
        return {**found, "language": language, "rows": rows, "seen": seen}

    def edit(self, bench: Workbench, data: RequestData) -> Edit:
        language, source, text = as_language(data.text("lang")), data.text("source"), data.text("text")
        game, for_file = bench.compiled.game, self._for_file(bench, language)
        if data.text("file").lower().endswith(".po"):
            key = data.text("context"), source
            return Edit("Translate", set_in_file(self._opened(bench, language), for_file, key, text))
        beside = cells_by_source(game, language).get(source, [])
        is_lacking = any(message.text == source for message in for_file)
        return Edit("Translate", set_in_list(bench.files, game, beside, is_lacking, text))

    def sides(self, bench: Workbench, code: str, row: int) -> Data:
        """The piece or the page that shows a text, in both languages, and what the checks say of it."""
        compiled, original = bench.compiled, self._session.viewer
        assert original
        translated = self._translated(as_language(code), compiled)
        message = next(iter(self._gathered(compiled, "")[row:]), None)
        source = message.text if message else ""
        key = _piece_with(message, compiled, original) if message else ""
        own = {_identity(found) for found in original.view.diagnostics}
        faults = [
            found
            for found in translated.view.diagnostics
            if found["severity"] != "note"
            and found["code"] not in SHOWN_IN_ROWS
            and _identity(found) not in own
        ]
        faults.sort(key=lambda found: not key or key not in (found["item"], found["seen_on"]))
        if key:
            pair = [_sides_of(viewer.view, key) for viewer in (original, translated)]
            with_text = (n for n, side in enumerate(pair[0]) if _phrase(source) in _words(original, side))
            number = next(with_text, 0)
            return {"sides": [sides[number] if sides[number:] else None for sides in pair], "faults": faults}
        catalog = translated.compiled.game.catalog if translated.compiled else None
        text = found.text if catalog and (found := catalog.find(source)) else source
        return {
            "sides": [self._page(compiled, source), self._page(translated.compiled, text)],
            "faults": faults,
        }

    def _source(self, language: str) -> Source:
        assert self._session.source
        return replace(self._session.source, lang=language)

    def _opened(self, bench: Workbench, language: str) -> WorkingFile:
        try:
            return open_working_file(self._source(language), bench.compiled.world.folder, Report())
        except Problem as problem:
            place = f"at {problem.span}, " if problem.span else ""
            raise Problem(problem.code, place + problem.message, problem.hint) from None

    def _for_file(self, bench: Workbench, language: str) -> list[Message]:
        """Those that no column translates."""
        has_columns = bool(cells_by_source(bench.compiled.game, language))
        return self._gathered(bench.compiled, language if has_columns else "")

    def _gathered(self, compiled: Compiled, language: str) -> list[Message]:
        """Again only if one of the source's files has changed."""
        stamps = {path: stamp for path, stamp in compiled.world.folder.stamps.items() if path.suffix != ".po"}
        if self._gathered_for != stamps:
            self._messages, self._gathered_for = {}, stamps
        if language not in self._messages:
            report = Report()
            messages = gather_messages(self._source(language), report)
            if errors := [found for found in report.diagnostics if found.severity == "error"]:
                raise Problem("bad-edit", f"the game has an error: {errors[0].message}", "mend that first")
            self._messages[language] = messages
        return self._messages[language]

    def _translated(self, language: str, original: Compiled) -> Viewer:
        source = self._source(language)
        if self._viewer is None or self._viewer[0] != source:
            self._viewer, self._viewed_for = (source, Viewer(source, self._session.paper)), None
        viewer = self._viewer[1]
        if self._viewed_for is not original or viewer.is_outdated:
            viewer.read()
            self._viewed_for = original
            self._session.translated = View(pieces=viewer.view.pieces)
        return viewer

    def _page(self, compiled: Compiled | None, text: str) -> Data | None:
        phrase = _phrase(text)
        for page in compiled.rulebook if compiled and phrase else ():
            if phrase in words_on(drawing := page.drawing):
                self._session.translated.pages[key := Fingerprints().of(drawing)] = drawing
                return {"picture": key, "width": drawing.width, "height": drawing.height}
        return None


def _row(entry: Entry, compiled: Compiled, language: str) -> dict[str, Any]:
    state, languages = state_of(entry), (compiled.game.source_language, language)
    found = (
        differences(entry.source, entry.text, languages, formula_names(compiled))
        if entry.text.strip()
        else ()
    )
    return {
        "id": f"{entry.context}|{entry.source}",
        "context": entry.context,
        "source": entry.source,
        "text": entry.text.strip("\n"),
        "state": state,
        "previous": entry.previous if state == "stale" else "",
        "note": "\n".join([*entry.notes, *entry.comments]),
        "place": places_of(entry),
        "differences": [difference.summary for difference in found],
    }


def _identity(diagnostic: Data) -> tuple[object, ...]:
    return diagnostic["message"], diagnostic["file"], diagnostic["line"]


def _phrase(text: str) -> str:
    """The longest stretch that prints as it is typed."""
    stretches = re.split(r"[\n|]", CODE_TAG.sub("\n", text))
    return max((folded(unmarked(stretch)) for stretch in stretches), key=len)


def _piece_with(message: Message, compiled: Compiled, viewer: Viewer) -> str:
    """The key of the item in which a text was typed, or else of the first that prints it."""
    game, typed = compiled.game, message.spans[0] if message.spans else compiled.game.span
    for component in game.components:
        for item in component.items:
            span = item.span
            if span.file.name == typed.file.name and span.line <= typed.line <= max(span.end_line, span.line):
                return f"{component.id}/{item.id}"
    phrase = _phrase(message.text)
    if not phrase or typed.file.name.lower().endswith(".md"):
        return ""
    ids = {component.id for component in game.components}
    return next((key for key in viewer.search(f'"{phrase}"') if key.partition("/")[0] in ids), "")


def _sides_of(view: View, key: str) -> list[Data]:
    listed = ((component["id"], item) for component in view.components for item in component["items"])
    return next((item["sides"] for id, item in listed if f"{id}/{item['id']}" == key), [])


def _words(viewer: Viewer, side: Data) -> str:
    return words_on(viewer.view.pieces[side["picture"]])
