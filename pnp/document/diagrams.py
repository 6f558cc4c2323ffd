"""diagram(): pieces or a layout, with numbered callouts, a legend and arrows."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from math import dist
from typing import Any

from pnp.document.annotated import Annotated, Arrow, numbered_disc
from pnp.document.blocks import Block, Bullets, Figure, Prose
from pnp.document.composer import Composer
from pnp.drawing.compose import scaled
from pnp.drawing.geometry import Box, moved
from pnp.drawing.leaders import LeaderTarget
from pnp.drawing.miniatures import SMALL_TEXT
from pnp.drawing.primitives import Drawing, Group
from pnp.model import limits
from pnp.model.diagnostics import AlreadyReported, Problem, suggest
from pnp.model.keys import as_choice
from pnp.model.length import as_mm, as_size
from pnp.model.records import ItemRecord
from pnp.model.scalars import as_number, quoted, show
from pnp.model.source import Span
from pnp.model.worded import source_of
from pnp.pieces.landmarks import Landmark, Landmarks, find_landmark

USUAL_SIZE = "148mm x 80mm"  # With its discs, as wide as the text of a one-column rulebook.
GAP, ARROW_GAP = 4.0, 30.0  # Between pieces in a row.
ARROW_KEYS, MOST_BEND = ("from", "to", "label", "bend"), 75
CALLOUTS_HINT = "write them like callouts={'cost': 'What you pay to play it'}"
ARROWS_HINT = "write them like arrows=[{'from': 'hand', 'to': 'table', 'label': 'Play', 'bend': 30}]"


def diagram_blocks(
    composer: Composer,
    span: Span,
    subject: Any,
    /,
    caption: Any = "",
    width: Any = "",
    show: Any = "",
    size: Any = "",
    callouts: Any = None,
    arrows: Any = (),
    small_text: Any = "bars",
    **names: Any,
) -> list[Block]:
    """The figure, and its legend if it has callouts."""
    callouts, arrows = (
        {} if callouts is None else callouts,
        [arrows] if isinstance(arrows, Mapping) else arrows,
    )
    if not isinstance(callouts, Mapping):
        raise Problem("wrong-type", f"callouts cannot be {quoted(callouts)}", CALLOUTS_HINT)
    if not isinstance(arrows, list | tuple):
        raise Problem("wrong-type", f"arrows cannot be {quoted(arrows)}", ARROWS_HINT)
    if max(len(callouts), len(arrows)) > limits.CALLOUTS:
        raise Problem("limit", f"a diagram has over {limits.CALLOUTS} callouts or arrows", "make two of it")
    maker = _DiagramMaker(composer, span)
    if isinstance(subject, str):
        picture = maker.layout(subject, names, size)
    elif names or size:
        unknown, known = (
            next(iter(names), "size"),
            ["caption", "width", "show", "callouts", "arrows", "small_text"],
        )
        raise Problem("expression", f"a diagram of items takes no '{unknown}'", suggest(unknown, known))
    else:
        picture = maker.row(subject, source_of(str(show)), ARROW_GAP if arrows else GAP)
    targets, drawn = maker.targets(callouts), maker.arrows(arrows)
    scale = as_mm(width) / picture.width if width else 1.0
    if scale <= 0:
        raise Problem("wrong-type", f"width cannot be {quoted(width)}", "give a length such as 60mm")
    annotated = Annotated(composer, picture, targets, drawn, as_choice(small_text, SMALL_TEXT), scale)

    @cache
    def redraw(width: float, height: float) -> Drawing:
        if (shrunk := annotated.scale_within(width, height)) < 1 and isinstance(subject, str):
            composer.figures.append((scaled(picture, shrunk), span))  # Its own labels may now be too small.
        return annotated.draw(width, height)

    title = maker.prose(caption) if caption else None
    figure = Figure([annotated.draw()], title, alt=maker.description(title, drawn), span=span, redraw=redraw)
    discs = [numbered_disc(composer, number) for number in range(1, len(callouts) + 1)]
    legend = Bullets([[maker.prose(text)] for text in callouts.values()], 1, discs)
    return [figure, legend] if callouts else [figure]


class _DiagramMaker:
    def __init__(self, composer: Composer, span: Span) -> None:
        self._composer, self._span = composer, span
        self._finder = Landmarks(composer.renderer)
        self._landmarks: Sequence[Landmark] = ()
        self._ways: list[str] = []  # Each arrow in words.

    def prose(self, value: Any) -> Prose:
        phrases = self._composer.phrases(self._composer.theme.show(value))
        if not any(phrase.text.strip() for phrase in phrases):
            raise Problem("empty", "a callout has no text", CALLOUTS_HINT)
        return Prose(phrases, self._span)

    def layout(self, name: str, names: Mapping[str, object], size: Any) -> Drawing:
        box = Box(0, 0, *as_size(size or USUAL_SIZE)[:2])
        self._composer.renderer.templates.find(name)
        picture = self._composer.figure(name, names, box, self._span)
        self._landmarks = self._finder.of_layout(name, names, box, self._span)
        return picture

    def row(self, subject: Any, side: str, gap: float) -> Drawing:
        """Side by side at one scale, in the order of reading."""
        items = list(subject) if isinstance(subject, list | tuple) else [subject]
        if not items:
            raise Problem("empty", "the diagram has no pieces to show", "name one, like spells['Spark']")
        shown = [
            (item, one)
            for item in items
            for one in (["front", "back"] if side == "both" else [side or "front"])
        ]
        drawings = [self._composer.piece_drawing(item, one) for item, one in shown]
        width, height = sum(d.width + gap for d in drawings) - gap, max(d.height for d in drawings)
        x, parts, landmarks = 0.0, [], []
        for (item, one), drawing in zip(shown, drawings, strict=True):
            box = self._composer.direction.box(drawing.box._replace(x=x), width)
            at = moved(box.x, (height - box.height) / 2)
            parts.append(Group((drawing,), at))
            landmarks.append(self._finder.of_piece(item, one, drawing, at))
            x += drawing.width + gap
        self._landmarks = landmarks
        return Drawing(width, height, tuple(parts))

    def _find(self, name: Any) -> Landmark:
        path = show(name["name"] if isinstance(name, ItemRecord) else name)
        return find_landmark(self._landmarks, source_of(path))

    def targets(self, callouts: Mapping[Any, Any]) -> list[LeaderTarget]:
        targets = []
        for name in callouts:
            with self._composer.report.catching(self._span):  # One run reports every wrong name.
                found = self._find(name)
                targets.append(LeaderTarget(found.box, found.is_text))
        if len(targets) < len(callouts):
            raise AlreadyReported
        return targets

    def arrows(self, arrows: Sequence[Any]) -> list[Arrow]:
        return [self._arrow(arrow) for arrow in arrows]

    def _arrow(self, keys: Any) -> Arrow:
        if not isinstance(keys, Mapping) or isinstance(keys, ItemRecord):
            raise Problem("wrong-type", f"an arrow cannot be {quoted(keys)}", ARROWS_HINT)
        for key in keys:
            if key not in ARROW_KEYS:
                raise Problem(
                    "unknown-key", f"an arrow has no key {quoted(key)}", suggest(show(key), ARROW_KEYS)
                )
        if "from" not in keys or "to" not in keys:
            raise Problem("missing-key", "an arrow needs 'from' and 'to'", ARROWS_HINT)
        start, end = self._find(keys["from"]).box, self._find(keys["to"]).box
        if dist(start.center, end.center) < 0.5:
            hint = "name two different things; the second of a name is written like 'market 2'"
            raise Problem("wrong-type", f"the arrow from {quoted(keys['from'])} ends where it starts", hint)
        bend = float(as_number(keys.get("bend", 0)))
        if abs(bend) > MOST_BEND:
            hint = f"give degrees from -{MOST_BEND} to {MOST_BEND}"
            raise Problem("wrong-type", f"an arrow cannot bend by {quoted(keys['bend'])}", hint)
        label = self.prose(keys["label"]) if show(keys.get("label", "")).strip() else None
        self._ways.append(" → ".join(source_of(show(keys[key])) for key in ("from", "to")))
        return Arrow(start, end, label, bend)

    def description(self, caption: Prose | None, arrows: Sequence[Arrow]) -> str:
        """For someone who cannot see it. The legend is text already."""
        shown = dict.fromkeys(mark.title for mark in self._landmarks if mark.title)
        ways = [
            f"{_plain(arrow.label)}: {way}" if arrow.label else way
            for arrow, way in zip(arrows, self._ways, strict=True)
        ]
        return "; ".join(filter(None, [_plain(caption) if caption else ", ".join(shown), *ways]))


def _plain(prose: Prose) -> str:
    return "".join(phrase.text for phrase in prose.phrases).removesuffix(".")
