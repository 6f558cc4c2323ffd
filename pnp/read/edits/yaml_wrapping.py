"""Breaks the lines that an edit has made too long, between the entries of { } and [ ]."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from pnp.read.edits.splices import Splice, in_order, spliced
from pnp.read.edits.yaml_spelling import WIDTH
from pnp.read.edits.yaml_tree import Part, line_end, line_start, tree_of

LONG_LINE = re.compile(rf"^.{{{WIDTH + 1},}}", re.MULTILINE)


def spliced_and_wrapped(text: str, splices: Sequence[Splice]) -> str:
    """A line that was too long before is left so."""
    result = spliced(text, splices)
    long_lines: set[int] = set()
    shift = 0
    for splice in in_order(splices):
        start = splice.start + shift
        shift += len(splice.text) - (splice.end - splice.start)
        first, last = line_start(result, start), line_end(result, splice.end + shift)
        was_long = line_end(text, splice.start) - line_start(text, splice.start) > WIDTH
        if not was_long:
            long_lines.update(line.start() for line in LONG_LINE.finditer(result, first, last))
    if not long_lines:
        return result
    return spliced(result, _Wrapper(result, long_lines).breaks(tree_of(result).root))


class _Wrapper:
    def __init__(self, text: str, long_lines: set[int]) -> None:
        self._text, self._long_lines = text, sorted(long_lines)
        self._shifts = dict.fromkeys(long_lines, 0)  # How far the rest of each line has moved so far.

    def breaks(self, part: Part) -> Iterator[Splice]:
        following = bisect_left(self._long_lines, line_start(self._text, part.start))
        if not part.children or following == len(self._long_lines) or self._long_lines[following] > part.end:
            return
        indent = self._column(part.children[0].entry_start)
        for index, child in enumerate(part.children):
            line = line_start(self._text, child.entry_start)
            if index and child.in_flow and line in self._shifts and self._passes_margin(child):
                gap = Splice(part.children[index - 1].end, child.entry_start, ",\n" + " " * indent)
                if self._text[gap.start : gap.end].strip(" ") == ",":
                    self._shifts[line] = indent - (child.entry_start - line)
                    yield gap
            yield from self.breaks(child)

    def _column(self, offset: int) -> int:
        line = line_start(self._text, offset)
        return offset - line + self._shifts.get(line, 0)

    def _passes_margin(self, part: Part) -> bool:
        """With the comma or bracket that follows it."""
        return self._column(min(part.end, line_end(self._text, part.entry_start))) + 1 > WIDTH
