"""Text that is its source to a game's logic, and its translation on paper.

Only a game that is read for another language has such text. Nothing is translated until it prints, so an id
or a colour is never looked up, and no translation can change what a comparison or a check finds.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, Self, SupportsIndex

from pnp.model import limits
from pnp.model.diagnostics import AlreadyReported, Problem
from pnp.model.formatted import joined
from pnp.model.icon_names import icon_pattern
from pnp.model.reads import Reads

STAND_IN = "ǂǂ"  # For an expression whose value is not known. They are letters that no text holds.
# An icon, the style of a span, and the file of a picture in Markdown.
NAME_IN_MARKUP = re.compile(icon_pattern(unknown=STAND_IN) + r"|\]\{[^{}\n]{1,100}\}|\]\([^()\n]{1,200}\)")
MOST_PARTS = 200


class Print(NamedTuple):
    """A text as it prints. Its reads include each source text that was looked up for it."""

    text: str
    reads: Reads = frozenset()


class Worded(str):
    """It equals its source text. The usual ways to change a text change its translation too."""

    source: str  # With its own type, such as a cell's formats.
    parts: tuple[str, ...] = ()  # If it was joined from others.
    _make: Callable[[], Print]
    _print: Print | None = None

    @classmethod
    def of(cls, source: str, make: Callable[[], Print]) -> Self:
        worded = cls(str.__str__(source))
        worded.source, worded._make = source, make
        return worded

    def print(self) -> Print:
        """Raises a Problem if its translation is at fault."""
        if self._print is None:
            try:
                made = self._make()
            except RecursionError:
                hint = "look for a translation that shows itself"
                raise Problem("cycle", "a translated text is nested too deeply", hint) from None
            require_short(len(made.text))
            self._print = made
        return self._print

    def __str__(self) -> str:
        return self

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str.__str__(self),)

    def __add__(self, other: str) -> str:
        return together([self, other]) if isinstance(other, str) else NotImplemented

    def __radd__(self, other: str) -> str:
        return together([other, self]) if isinstance(other, str) else NotImplemented

    def __mul__(self, times: SupportsIndex) -> str:
        return together([self] * times)

    def __getitem__(self, part: SupportsIndex | slice) -> str:
        if isinstance(part, slice):
            return changed(lambda text: text[part], self)
        index = range(len(self))[part] if int(part) >= 0 else int(part)
        self.source[index]  # Raises if there is no such letter.
        return changed(lambda text: text[index : index + 1 or None], self)

    def upper(self) -> str:
        return changed(lambda text: text.upper(), self)

    def lower(self) -> str:
        return changed(lambda text: text.lower(), self)

    def title(self) -> str:
        return changed(lambda text: text.title(), self)

    def capitalize(self) -> str:
        """The rest of a translation keeps its capitals, which German nouns need."""

        def make() -> Print:
            text, reads = self.print()
            return Print(text.capitalize() if text == self.source else text[:1].upper() + text[1:], reads)

        return Worded.of(self.source.capitalize(), make)

    def strip(self, signs: str | None = None, /) -> str:
        return self._trimmed(lambda text: text.strip(signs))

    def rstrip(self, signs: str | None = None, /) -> str:
        return self._trimmed(lambda text: text.rstrip(signs))

    def _trimmed(self, trim: Callable[[str], str]) -> str:
        return self if len(trim(self.source)) == len(self) else changed(trim, self)


class InPrint(str):
    """A translated name or title, for pages and exports. Logic that meets one asks for `source_of` it."""

    source: str

    @classmethod
    def of(cls, text: str, source: str) -> InPrint:
        made = cls(text)
        made.source = source
        return made


def source_of(text: Any) -> Any:
    return text.source if isinstance(text, Worded | InPrint) else text


def print_of(text: str) -> Print:
    return text.print() if isinstance(text, Worded) else Print(text)


def as_read(text: str) -> str:
    """What a reader sees, for work that is done after the text was laid out and its faults were reported."""
    try:
        return print_of(text).text
    except (Problem, AlreadyReported):
        return str(source_of(text))


def require_short(length: int) -> None:
    if length > limits.TEXT_LENGTH:
        message = f"a translated text has over {limits.TEXT_LENGTH:,} letters"
        raise Problem("limit", message, "look for a slip in its translation")


def changed(change: Callable[..., str], *texts: str) -> str:
    """The change is made to the sources now, and to the translations when the result prints."""
    source = change(*map(source_of, texts))
    if not any(isinstance(text, Worded) for text in texts):
        return source

    def make() -> Print:
        prints = list(map(print_of, texts))
        require_short(sum(len(each.text) for each in prints))
        reads = frozenset(read for each in prints for read in each.reads)
        return Print(change(*(each.text for each in prints)), reads)

    return Worded.of(source, make)


def together(texts: Iterable[str]) -> str:
    """As `joined`. A part that names an icon, a style or a file is not translated."""
    parts = [text for text in texts if len(text)]
    if not any(isinstance(part, Worded) for part in parts):
        return joined(parts)
    if len(parts) == 1:
        return parts[0]
    source = joined(map(source_of, parts))
    require_short(len(source))
    flat = [inner for part in parts for inner in getattr(part, "parts", ()) or (part,)]
    parts = flat if len(flat) <= MOST_PARTS else parts

    def make() -> Print:
        pairs = zip(parts, within_names(parts), strict=True)
        kept = [source_of(part) if is_name else part for part, is_name in pairs]
        return print_of(changed(lambda *each: joined(each), *kept))

    whole = Worded.of(source, make)
    whole.parts = tuple(parts)
    return whole


def together_with(between: str, texts: Sequence[str]) -> str:
    if not any(isinstance(text, Worded) for text in (between, *texts)):
        return between.join(texts)
    return together([part for text in texts for part in (between, text)][1:])


def within_names(parts: Sequence[str]) -> Iterator[bool]:
    """For each part of a text, whether it is within the name of an icon, a style or a file."""
    names = NAME_IN_MARKUP.finditer("".join(parts))
    name, start = next(names, None), 0
    for part in parts:
        while name and name.end() <= start:
            name = next(names, None)
        yield name is not None and name.start() <= start and start + len(part) <= name.end()
        start += len(part)
