"""What every export target is given, and what it gives back."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pnp.document.compiled import Compiled
from pnp.drawing.primitives import Drawing
from pnp.model.content import Content, Spool
from pnp.model.digests import digest
from pnp.model.game import Component, Item


@dataclass(frozen=True, slots=True)
class ExportJob:
    compiled: Compiled
    copies: Mapping[Item, int]
    progress: Callable[[int, int], None]

    def chosen(self, *kinds: str) -> list[tuple[Component, Item]]:
        components = (c for c in self.compiled.game.components if not kinds or c.kind in kinds)
        return [(c, item) for c in components for item in c.items if item in self.copies]

    def back(self, component: Component, item: Item) -> Drawing | None:
        """Every card has one: its own, or the stock back."""
        if self.compiled.pieces[item].back is None and component.kind != "card":
            return None
        return self.compiled.deduplicate(self.compiled.render_back(item))

    def with_progress(self, files: Iterable[bytes], total: int) -> list[Content]:
        spool = Spool()
        done: list[Content] = []
        for data in files:
            self.progress(len(done), total)
            done.append(spool.add(data))
        return done


class Exported(NamedTuple):
    files: Mapping[str, Content]  # By path within the target's folder.
    advice: str = ""


def file_stem(*parts: str) -> str:
    """Safe on any system and in any address. Ids are unique, so those with other letters get a mark."""
    name = "-".join(parts)
    plain = re.sub(r"[^a-z0-9_-]", "", unicodedata.normalize("NFKD", name))
    safe = plain == name and len(name) < 120 and not re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", name)
    return name if safe else f"{plain[:100]}_{digest([name])[:6]}"


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    """Text that a spreadsheet would take for a formula gets an apostrophe."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [
            f"'{cell}" if isinstance(cell, str) and re.match(r"\s*[=+@-]|[\t\r]", cell) else cell
            for cell in row
        ]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig", errors="replace")
