"""Reads the braces after a picture or a figure: {width=40mm float=right #harbour}."""

from __future__ import annotations

import re

from pnp.document.blocks import Figure
from pnp.document.ids import checked_id
from pnp.model.diagnostics import Problem, Report, suggest
from pnp.model.keys import as_choice
from pnp.model.length import as_length, as_mm
from pnp.model.source import Span

OPTION = re.compile(r"""([^\s=,]+)(?:\s*=\s*("[^"]*"|'[^']*'|[^\s,]*(?: (?:mm|cm|in|pt|px)\b)?))?""")
NAMES = ("width", "height", "float", "span", "caption")
EXAMPLE = "write them as in {width=40mm float=right}, {span=all} or {#an-id}"
SMALLEST = 1.0


def with_options(figure: Figure, typed: str, span: Span, report: Report) -> Figure:
    figure = figure._replace(span=span)
    for name, value in OPTION.findall(typed):
        with report.catching(span):
            if name.startswith("#"):
                figure = figure._replace(id=checked_id(name[1:], span, report))
            else:
                figure = _with_option(figure, name, value.strip("\"'"))
    if figure.side and figure.spans:
        message = "a figure cannot both span the columns and have text beside it"
        report.error("wrong-type", message, span, "leave out span or float")
    return figure


def _with_option(figure: Figure, name: str, value: str) -> Figure:
    if name not in NAMES or not value:
        hint = suggest(name, NAMES, EXAMPLE) if value else EXAMPLE
        raise Problem("unknown-key", f"'{name[:40]}' is no option of a figure", hint)
    if name == "float":
        side = as_choice(value, ("left", "right", "none"))
        return figure._replace(side="" if side == "none" else side)
    if name == "span":
        return figure._replace(spans=as_choice(value, ("all", "none")) == "all")
    if name == "caption":
        return figure if as_choice(value, ("yes", "no")) == "yes" else figure._replace(caption=None)
    if name == "width" and (share := as_length(value).share):
        if not 0.01 <= share <= 1:
            raise Problem("wrong-type", f"a figure cannot be {value} wide", "write from 1% to 100%")
        return figure._replace(share=share, width=None)
    if (length := as_mm(value)) < SMALLEST:
        raise Problem("wrong-type", f"a figure's {name} cannot be {value}", "write a length such as 40mm")
    if name == "height" and figure.drawings:  # Nothing is stretched, so with a width too the lesser counts.
        length *= figure.drawings[0].width / figure.drawings[0].height
        length = min(length, figure.width or length)
    return figure._replace(width=length, share=None)
