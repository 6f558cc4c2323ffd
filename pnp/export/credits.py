"""The credit for icons, as a file beside an export's pictures."""

from __future__ import annotations

from collections.abc import Iterable

from pnp.drawing.primitives import Drawing
from pnp.export.job import Exported
from pnp.model.words.words import Words
from pnp.pieces.icon_credits import game_icons_in, icon_credit

CREDITS = "credits.txt"
ADVICE = f"Wherever you share or sell these, give the credit in {CREDITS}: the icons' licence asks for it."


def with_credits(exported: Exported, drawings: Iterable[Drawing], words: Words) -> Exported:
    """Adds the file, if these drawings show any icon that needs it."""
    if not (credit := icon_credit(game_icons_in(drawings), words)):
        return exported
    return Exported({**exported.files, CREDITS: f"{credit}\n".encode()}, f"{exported.advice}\n{ADVICE}")
