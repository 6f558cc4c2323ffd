"""Matches footnotes with the places that cite them, and numbers them in the order of the text."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.document.block_walks import all_blocks, reworded
from pnp.document.blocks import Block, Footnote, Heading, Prose
from pnp.model.diagnostics import Report, suggest
from pnp.model.formatted import Format
from pnp.model.source import Span
from pnp.text.markup import Phrase


def check_footnotes(notes: Sequence[Footnote], cited: Sequence[tuple[str, Span]], report: Report) -> None:
    known: dict[str, Footnote] = {}
    for note in notes:
        if (first := known.setdefault(note.key, note)) is not note:
            message = f"the footnote [^{note.key}] is already on line {first.span.line}"
            report.error("repeated-id", message, note.span, "give one of the two another label")
    used = {key for key, _ in cited}
    unused = [key for key in known if key not in used]
    for key, span in cited:
        if key not in known:
            hint = suggest(key, unused, f"add a line such as [^{key}]: The note. For a plain [, write \\[")
            report.error("missing-footnote", f"there is no footnote [^{key}]", span, hint)
    for key in unused:
        message = f"nothing cites the footnote [^{key}], so it is left out"
        report.warning("unused-footnote", message, known[key].span, f"write [^{key}] where it belongs")


def numbered(blocks: Sequence[Block]) -> list[Block]:
    """The footnotes come last, and only those that are cited."""
    body: list[Block] = [block for block in blocks if not isinstance(block, Footnote)]
    notes = {block.key: block for block in blocks if isinstance(block, Footnote)}
    numbers = {key: n for n, key in enumerate((key for key in cited_in(body) if key in notes), 1)}

    def with_numbers(text: Prose | Heading) -> list[Phrase]:
        phrases: list[Phrase] = []
        for phrase in text.phrases:
            if phrase.note in numbers and phrases and phrases[-1].note:  # Or 1 and 2 would read as 12.
                phrases.append(Phrase(",", format=Format.RAISED))
            if phrase.note in numbers:
                phrases.append(phrase._replace(text=str(numbers[phrase.note])))
            elif phrase.text:
                phrases.append(phrase._replace(note=""))
        return phrases or [Phrase("")]

    if notes or cited_in(body):
        body = reworded(body, with_numbers)
    return [*body, *(notes[key]._replace(number=number) for key, number in numbers.items())]


def cited_in(blocks: Sequence[Block]) -> list[str]:
    """The keys of the footnotes, in order."""
    texts = (block for block in all_blocks(blocks) if isinstance(block, Prose | Heading))
    return list(dict.fromkeys(phrase.note for text in texts for phrase in text.phrases if phrase.note))
