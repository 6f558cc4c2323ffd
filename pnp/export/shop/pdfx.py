"""The pdfx preset: press files in CMYK, and warnings of colours that will not print as they look."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pnp.drawing.color import Color, InkColor
from pnp.drawing.primitives import Drawing, Origin, Page
from pnp.export.job import ExportJob
from pnp.export.shop.order import Order
from pnp.model.content import Content
from pnp.paint.press.separation import INK_LIMIT, Press, difference
from pnp.paint.press.writer import paint_press
from pnp.template.stock import STOCK

PLAIN_DIFFERENCE = 6.0  # In ΔE. Anyone would see this much, without the two side by side.
FAINT = 128  # A colour with less alpha than this never shows as itself.


class PdfxWriter:
    def __init__(self, job: ExportJob, order: Order) -> None:
        self._job, self._press = job, Press(order.profile, order.ink_limit or INK_LIMIT)
        self._checked: set[Color] = set()

    def write(self, pages: Sequence[Page], bleed: float) -> Content:
        return paint_press(
            self._drawings(pages), bleed, self._job.compiled.game.name, self._press, self._check
        )

    def _drawings(self, pages: Sequence[Page]) -> Iterator[Drawing]:
        for done, page in enumerate(pages):
            self._job.progress(done, len(pages))
            yield page.drawing

    def _check(self, color: Color, origin: Origin | None) -> None:
        if color.alpha < FAINT or (color := color.opaque) in self._checked:
            return
        self._checked.add(color)
        compiled, press = self._job.compiled, self._press
        span = (origin and origin.span) or compiled.game.span
        if span and span.file.name.startswith(STOCK) and color.hex in span.excerpt:
            return  # It is pnp's choice, which the designer cannot change.
        if isinstance(color, InkColor):
            if (total := round(sum(color.inks) * 100, 1)) > press.ink_limit:
                message = f"{color.written} is {total:g}% ink, so it was thinned to {press.ink_limit}%"
                hint = "use less of each ink, or give --ink-limit if the shop allows more"
                compiled.report.warning("ink-limit", message, span, hint)
        elif difference(color, printed := press.printed(color)) > PLAIN_DIFFERENCE:
            message = f"the press cannot reach the colour {color.hex}: it will print like {printed.hex}"
            hint = f"choose a duller colour, or write {_as_css(press.inks(color))} to accept this one"
            compiled.report.warning("out-of-gamut", message, span, hint)


def _as_css(inks: Sequence[float]) -> str:
    """Rounded down, so that it stays within the limit."""
    return f"device-cmyk({' '.join(f'{int(ink * 100 + 1e-6)}%' for ink in inks)})"
