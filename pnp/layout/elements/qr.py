"""qr: a QR code, as vectors."""

from __future__ import annotations

from typing import ClassVar

from pnp.drawing.color import BLACK, WHITE, Color
from pnp.drawing.geometry import Box, moved
from pnp.drawing.outlines import rectangle
from pnp.drawing.primitives import Group, Path, Primitive
from pnp.layout.qr_codes import CORRECTIONS, QrCode, qr_code
from pnp.model.diagnostics import Problem
from pnp.template.element import Assets, Element, Layouter, Surface
from pnp.template.keys import key, keyed

NATURAL_MODULE = 0.6  # In millimetres, where the layout states no size.


@keyed
class QrElement(Element):
    """The largest square that fits its box, with the quiet zone inside that square."""

    style_keys: ClassVar[tuple[str, ...]] = ()

    text: str = key("text", "the address or text that it holds; empty draws nothing", default="", main=True)
    color: Color | None = key("color", "the colour of its modules, black by default", default=BLACK)
    fill: Color | None = key("color", "the colour behind them, white by default, or none", default=WHITE)
    quiet_zone: float = key("number", "the clear border, in modules: 4 by default", default=4.0)
    correction: str = key(
        "choice",
        "how much damage it survives, at least; medium by default",
        default="medium",
        choices=tuple(CORRECTIONS),
    )
    code: QrCode | None = None

    def prepare(self, assets: Assets) -> Element:
        if self.quiet_zone < 0:
            raise Problem("wrong-type", "a quiet_zone cannot be less than 0", "write quiet_zone: 4")
        text = self.text.strip()
        return self.replace(code=qr_code(text, self.correction)) if text else self

    def measure(self, layouter: Layouter, axis: int, other: float, scale: float) -> float | None:
        if self.code is None:
            return 0.0
        if self.stated_size(1 - axis) is not None:
            return other
        return min((self.code.modules + 2 * self.quiet_zone) * NATURAL_MODULE, other)

    def draw(self, layouter: Layouter, box: Box, surface: Surface) -> list[Primitive]:
        if self.code is None:
            return []
        if min(box.width, box.height) <= 0:
            problem = Problem("overflow", "there is no room for the QR code", "give it a side:, like 20")
            layouter.assets.sink.add_problem(problem, self.span)
            return []
        square, side = box.fitting(1.0, 1.0), self.code.modules + 2 * self.quiet_zone
        module, origin = square.width / side, self.origin(self.text)._replace(is_code=True)
        ground = Path(
            rectangle(Box(-self.quiet_zone, -self.quiet_zone, side, side)), self.fill, origin=self.origin()
        )
        modules = Path(self.code.outline, self.color or BLACK, origin=origin)
        border = self.quiet_zone * module
        at = moved(square.x + border, square.y + border, module)
        return [Group((ground, modules) if self.fill else (modules,), at, origin=origin)]
