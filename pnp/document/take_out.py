"""The part of an update's cover that says which old pieces to take out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from pnp.document.blocks import Block, Figure, Heading, Prose
from pnp.document.composer import Composer
from pnp.drawing.compose import fitted
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Drawing
from pnp.expr.wording import label_of, plain
from pnp.model.length import PT
from pnp.model.scalars import shortened
from pnp.model.words import sentences
from pnp.model.words.words import Words
from pnp.read.snapshots import Printed
from pnp.text.lines import fit, set_lines
from pnp.text.markup import Phrase, parse_markup, unmarked
from pnp.text.shaping import MissingGlyph

ENTRY, PICTURE = Box(0.0, 0.0, 58.0, 34.0), Box(0.0, 0.0, 24.0, 34.0)
GAP = 2.0
LONGEST_NAME, LONGEST_QUOTE = 50, 70


def take_out_blocks(
    composer: Composer, pieces: Sequence[Printed], pictures: Mapping[str, Drawing], whole: Mapping[str, int]
) -> list[Block]:
    """`whole` has the components of which every piece goes, with their numbers of pieces."""
    if not pieces and not whole:
        return []
    components = composer.game.components
    titles = {component.id: unmarked(component.title) for component in components}
    names = Counter((c.id, item.name) for c in components for item in c.items)
    entries = []
    for old in pieces:
        is_ambiguous = old.name.isdecimal() or names[old.component, old.name] > 1 or old.hash not in pictures
        words = _caption(
            old, titles.get(old.component, label_of(old.component)), is_ambiguous, composer.words
        )
        entries.append(_entry(composer, words, pictures.get(old.hash)))
    span, say = composer.game.span, composer.words.say
    blocks: list[Block] = [Heading([Phrase(say(sentences.TAKE_OUT))], span, 2)]
    for id, count in whole.items():
        title = _cut(titles.get(id, label_of(id)), LONGEST_NAME)
        blocks.append(Prose(parse_markup(say(sentences.ALL_OLD, title=title, count=count)), span))
    return [*blocks, Figure(entries, width=ENTRY.width)] if entries else blocks


def _caption(old: Printed, title: str, is_ambiguous: bool, words: Words) -> str:
    """Where a name is not enough to find it by, its longest field follows."""
    copies = words.say(sentences.COPIES, count=old.copies)
    caption = f"**{_cut(old.name, LONGEST_NAME)}** ({_cut(title, LONGEST_NAME)}): {copies}"
    texts = [value for key, value in old.fields.items() if key != "name" and isinstance(value, str) and value]
    if is_ambiguous and texts and not old.is_supply:
        quotation = words.say(sentences.QUOTATION, text=_cut(max(texts, key=len), LONGEST_QUOTE))
        return f"{caption}\n*{quotation}*"
    return caption


def _cut(text: str, longest: int) -> str:
    text = " ".join(unmarked(text).split())
    return plain(shortened(text, longest))


def _entry(composer: Composer, words: str, picture: Drawing | None) -> Drawing:
    style = composer.theme.style("prose")._replace(
        size=8.5 * PT, min_size=4 * PT, valign="middle", align=composer.direction.align("start")
    )
    place = partial(composer.direction.box, width=ENTRY.width)
    box = place(ENTRY.inset(0.0, 0.0, 0.0, PICTURE.width + GAP if picture else 0.0))
    try:
        text = composer.text(parse_markup(words), style)
    except MissingGlyph:  # The old piece was in a font that the game no longer has.
        text = composer.text(parse_markup(words.encode("ascii", "replace").decode()), style)
    parts = set_lines(fit(text, box.width, box.height), box)
    return Drawing(
        ENTRY.width, ENTRY.height, (*parts, *([fitted(picture, place(PICTURE))] if picture else []))
    )
