"""chart: bars for the copies of a deck by one field, or for any numbers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction

from pnp.balance.cards import card_of, one_line
from pnp.balance.fields import counted_field
from pnp.balance.tallies import EMPTY, tally, values_of
from pnp.drawing.color import Color
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Primitive
from pnp.layout.base_elements import Boxed
from pnp.layout.charts import Bar, Chart, draw_chart, fitting_size
from pnp.layout.overflow import marked_overflow
from pnp.layout.text_faults import unprintable
from pnp.model import limits
from pnp.model.diagnostics import Problem, suggest
from pnp.model.scalars import Number, as_list, as_number, fixed, quoted, show
from pnp.model.words.conventions import percentage
from pnp.model.words.words import Words
from pnp.template.element import Assets, Element, Layouter, Surface
from pnp.template.keys import key, keyed
from pnp.text.rich import parse_text
from pnp.text.shaping import MissingGlyph
from pnp.text.units import Text

LARGEST_VALUE = 10**15
HINT = "give it items and by: a field, or labels with numbers, like {Fire: 4, Ice: 2}"


@keyed
class ChartElement(Boxed):
    """`bars` holds what is drawn, with its text shaped."""

    source: object = key("any", "items to count, or labels with their numbers", default=(), main=True)
    by: str = key("text", "the field by which the items' copies are counted", default="")
    sum: str = key("text", "a field to add up, in place of counting copies", default="")
    shape: str = key(
        "choice", "upright columns or level bars", default="columns", choices=("columns", "bars")
    )
    bar_color: Color | None = key("color", "the bars' colour, if not the text's", default=None)
    figures: str = key(
        "choice", "what is written at each bar", default="number", choices=("number", "percent", "none")
    )
    bars: Sequence[Bar] = ()

    def prepare(self, assets: Assets) -> Element:
        values, whole = self._counted() if self.by else self._given()
        if len(values) > limits.CHART_BARS:
            message = f"the chart has {len(values):,} bars, and at most {limits.CHART_BARS} can be drawn"
            raise Problem("limit", message, "count by a field that has fewer values")
        bars = [
            Bar(
                self._shaped(label, assets),
                self._shaped(self._figure(value, whole, assets.world.words), assets),
                float(value),
            )
            for label, value in values
        ]
        return self.replace(bars=bars)

    def _counted(self) -> tuple[list[tuple[str, Number]], Number]:
        """The total for each value, and that of all the items. An item whose field is empty has no bar."""
        entries = as_list(self.source)
        if not all(isinstance(entry, Mapping) for entry in entries):
            raise Problem("wrong-type", f"by: needs a list of items, not {quoted(self.source)}", HINT)
        for name in filter(None, (self.by, self.sum)):
            if entries and not any(name in entry for entry in entries):
                known = dict.fromkeys(name for entry in entries for name in entry)
                raise Problem("wrong-type", f"no item has the field '{name}'", suggest(name, known))
        cards = [card_of("", _copies(entry), {self.by: entry.get(self.by, "")}) for entry in entries]
        field = counted_field(self.by, cards)
        totals: dict[str, Number] = dict.fromkeys(tally(field, cards).counts, 0)
        whole: Number = 0
        for card, entry in zip(cards, entries, strict=True):
            amount = card.copies * (_chartable(entry.get(self.sum) or 0) if self.sum else 1)
            whole += max(amount, -amount)
            for value in set(values_of(field, card)):
                totals[value] += amount
        return [(value, total) for value, total in totals.items() if value != EMPTY], whole

    def _given(self) -> tuple[list[tuple[str, Number]], Number]:
        """From a mapping, from pairs, or from numbers, which are labelled from 1."""
        if not isinstance(self.source, Mapping | list | tuple | range) and self.source != "":
            raise Problem("wrong-type", f"{quoted(self.source)} cannot be charted", HINT)
        entries = self.source.items() if isinstance(self.source, Mapping) else as_list(self.source)
        values = []
        for place, entry in enumerate(entries, 1):
            if isinstance(entry, Mapping):
                raise Problem("missing-key", "a chart of items needs 'by'", "add a field, like by: cost")
            label, value = entry if isinstance(entry, list | tuple) and len(entry) == 2 else (place, entry)
            values.append((show(label), _chartable(value)))
        return values, sum(max(value, -value) for _, value in values)

    def _figure(self, value: Number, whole: Number, words: Words) -> str:
        if self.figures == "percent":
            return percentage(f"{fixed(Fraction(100 * value, whole or 1), 0)}%", words)
        return words.decimal(show(value)) if self.figures == "number" else ""

    def _shaped(self, words: str, assets: Assets) -> Text:
        world, style = assets.world, self.text_style
        words = world.evaluator.printed(world.evaluator.words(words))
        phrases = parse_text(one_line(words), style.markup, world.game.language)
        try:
            return world.typesetter.text(phrases, style, assets.icon)
        except MissingGlyph as missing:
            assets.sink.faults.append(unprintable(missing, self.origin(words)))
            return world.typesetter.text([], style)

    def draw_content(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        style = self.text_style
        least = min(style.min_size, style.size)
        size, color = max(style.size * surface.scale, least), self.bar_color or style.color
        chart = Chart(self.bars, self.shape == "columns", color, size, least, self.origin())
        if fitting := fitting_size(chart, box):
            return draw_chart(chart, box, fitting)
        room = f"{max(box.width, 0):.1f} × {max(box.height, 0):.1f} mm"
        message = f"the chart's {len(self.bars)} bars and their labels do not fit in {room}"
        hint = "give it more room, a lower min_size, the other shape, or figures: none"
        layouter.assets.sink.add_problem(Problem("overflow", message, hint), self.span)
        return marked_overflow(draw_chart(chart, box, least), box, self.origin())


def _chartable(value: object) -> Number:
    if not -LARGEST_VALUE <= (number := as_number(value)) <= LARGEST_VALUE:
        raise Problem("limit", f"{quoted(value)} is too large to chart", "divide the numbers")
    return number


def _copies(entry: Mapping[str, object]) -> int:
    count = entry.get("count", 1)
    return int(count) if isinstance(count, int) and count >= 0 else 1
