"""Describes a picture to someone who cannot see it, in the words of the pieces that it shows."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from pnp.document.compiled import Compiled
from pnp.drawing.primitives import Drawing, GlyphRun, Group, Image, Origin, Path, Primitive, Slot
from pnp.model.scalars import shortened
from pnp.pieces.game_icons import PREFIX
from pnp.text.hyphens import SOFT_HYPHEN
from pnp.text.markup import Phrase
from pnp.text.rich import parse_text

LONGEST = 1000
ICON_NAME = re.compile(r"[^\W\d_][\w-]*")


def icon_name(name: str) -> str:
    """As it is spoken: gi_broken-shield is 'broken shield'."""
    return " ".join(re.split(r"[-_]+", name.removeprefix(PREFIX)))


def spoken(phrases: Sequence[Phrase]) -> str:
    said = (f" {icon_name(p.text)} " if p.icon else p.text for p in phrases if not (p.is_for_paper or p.note))
    return re.sub(r" (?=[.,](?: |$))", "", " ".join("".join(said).replace(SOFT_HYPHEN, "").split()))


class Describer:
    def __init__(self, compiled: Compiled) -> None:
        self._language = compiled.game.language
        self._items = {face: item for item, piece in compiled.pieces.items() for face in piece.faces}

    def describe(self, drawing: Drawing) -> str:
        """One piece is read out in full. Of several, as in a picture of the setup, each is only named."""
        found = list(self._found(drawing.children))
        pieces = [part for part in found if isinstance(part, Drawing)]
        texts = [part for part in found if isinstance(part, str)]
        if len(pieces) == 1:
            texts = [self._name(pieces[0]), *map(self._name, self._found(pieces[0].children)), *texts]
        else:
            counts = Counter(map(self._name, pieces))
            texts.append(", ".join(name if n == 1 else f"{n} × {name}" for name, n in counts.items()))
        texts = [
            text
            for n, text in enumerate(texts)
            if text and not (n and text.casefold() == texts[0].casefold())
        ]
        sentences = (text if text[-1] in ".!?:;。…”" else f"{text}." for text in texts)
        return shortened(" ".join(sentences), LONGEST)

    def _name(self, part: str | Drawing) -> str:
        if isinstance(part, str):
            return part
        return spoken(parse_text(self._items[part].name, "basic", self._language))

    def _words(self, origin: Origin) -> str:
        return spoken(parse_text(origin.content, origin.markup, self._language))

    def _found(self, parts: Iterable[Primitive]) -> Iterator[str | Drawing]:
        """Each text, each icon's name and each piece's face, in painting order."""
        last: Origin | None = None
        for part in parts:
            match part:
                case GlyphRun():
                    if part.origin and part.origin != last:
                        yield self._words(part.origin)
                    last = part.origin
                case Drawing() if part in self._items:
                    yield part
                case Group(children=(Drawing(),), origin=Origin(content=name) as origin) if name:
                    if origin != last:  # An icon by itself, or the first thing in a text.
                        yield icon_name(name) if ICON_NAME.fullmatch(name) else self._words(origin)
                    last = origin
                case Group() | Drawing():
                    yield from self._found(part.children)
                case Path() | Image() | Slot():
                    pass
                case _:
                    assert_never(part)
