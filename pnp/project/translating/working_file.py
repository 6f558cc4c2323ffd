"""A game's PO file for one language, opened to be changed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pnp.model.diagnostics import Report
from pnp.model.source import SourceFile
from pnp.model.translation import TRANSLATIONS, Message, Translation
from pnp.project.editing.reach import reachable_path
from pnp.project.load import Source
from pnp.project.locate import GAME_FILES
from pnp.project.translating.merging import Merged, merge
from pnp.project.translating.own_sentences import folded, lacking_sentences, spread
from pnp.read.catalogs import load_catalog, po_name
from pnp.read.edits.po_entries import new_header, po_bytes
from pnp.read.folder import Folder
from pnp.read.translations import Entry, PoFile, read_catalog

PLACE = re.compile(r"\u2068([^\u2069]+)\u2069|([^\s\[]+?)(?:\[\S*\])?:\d+")


@dataclass(frozen=True, slots=True)
class WorkingFile:
    source: Source
    path: Path
    data: bytes  # Empty if there is no file yet.
    po: PoFile
    inherited: Mapping[str, Translation]  # From a base game, or from pt.po for pt-BR.

    def merged_with(self, messages: Sequence[Message]) -> Merged:
        """The game's texts come first, and then any of pnp's own, which have a context."""
        files = {span.file.name.partition("[")[0] for message in messages for span in message.spans}
        is_alone = self.source.file.name.lower() in GAME_FILES
        merged = merge(
            self._to_translate(messages),
            self.po,
            lambda entry: not is_alone and self._is_a_neighbours(entry, files),
        )
        sentences = lacking_sentences(self.po, self.source.lang)
        listed = {entry.key for entry in sentences}
        return merged._replace(
            current=[*merged.current, *spread(sentences, self.source.lang)],
            others=[entry for entry in merged.others if entry.key not in listed],
        )

    def bytes_of(self, merged: Merged) -> bytes:
        file = self.source.file
        name = file.resolve().parent.name if file.name.lower() in GAME_FILES else file.stem
        header = self.po.header or new_header(name, self.source.lang)
        texts = [entry for entry in merged.current if not entry.context]
        rows, language = merged.current[len(texts) :], self.source.lang
        sentences = folded(lacking_sentences(self.po, language), rows, language)
        return po_bytes(header, [*texts, *sentences, *merged.others], self.po, self.data)

    def _to_translate(self, messages: Sequence[Message]) -> Iterator[Message]:
        """A base game's texts are translated in the base. A region may want its own words for any text."""
        for message in messages:
            found = self.inherited.get(message.text)
            if found is None:
                yield message
            elif (name := found.span.file.name).startswith(f"{TRANSLATIONS}/"):
                yield message._replace(
                    note=f"{message.note}\nIf this is left empty, {name} gives: {found.text}"
                )

    def _is_a_neighbours(self, entry: Entry, own: set[str]) -> bool:
        """Card lists in one folder share its PO files."""
        names = {(one or other).partition("[")[0] for one, other in PLACE.findall(" ".join(entry.places))}
        return any(map(Folder(self.source.file.parent).has, names - own))


def open_working_file(source: Source, with_bases: Folder, report: Report) -> WorkingFile:
    """Raises a Problem if the file is broken, or is a link that leads out of the game."""
    folder = Folder(source.file.parent)
    name = po_name(source.lang, folder)
    found = folder.optional(name)
    name = folder.name_of(found) if found else name
    path = reachable_path(folder.root, name, (".po",))
    data = folder.read(path) if found else b""
    po = read_catalog(data, name, report) if data else PoFile(SourceFile(name))
    printed = load_catalog(source.lang, with_bases, Report()).entries
    inherited = {
        text: own for text, own in printed.items() if own.span.file.name != name and not own.is_stale
    }
    return WorkingFile(source, path, data, po, inherited)
