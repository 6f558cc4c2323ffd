"""The prose round a wiki deck's cards to Markdown, line for line."""

from __future__ import annotations

import re
from functools import partial

from pnp.model.diagnostics import Report
from pnp.model.source import Span
from pnp.read.wiki.markup import to_markup
from pnp.read.wiki.syntax import Call, parse

HEADING = re.compile(r"(={1,6})(.+)\1\s*")
TABLE_FRAME = re.compile(r"\{\||\|\}|\|-")


def to_markdown(text: str, start: Span, report: Report) -> str:
    """Empty if the page has nothing but cards and their headings."""
    lines = []
    text = re.sub(r"<!--\n*-->|__[A-Z]+__", lambda found: "\n" * found[0].count("\n"), text)
    for number, line in enumerate(text.split("\n"), 1):
        complain = partial(_complain, start._replace(line=number), report)
        line, prefix = line.strip(), ""
        if heading := HEADING.fullmatch(line[:500]):
            prefix, line = "#" * max(len(heading[1]), 2) + " ", heading[2].strip("= ")
        elif marks := re.match(r"[*#:;]{1,6}", line):
            indent = "    " * (len(marks[0]) - 1)
            prefix, line = indent + ("1. " if marks[0][-1] == "#" else "- "), line[marks.end() :]
        elif TABLE_FRAME.match(line) or line.startswith("----"):
            line = ""
        elif line[:1] in ("|", "!"):
            prefix, line = "- ", re.sub(r"\|\||!!", " · ", line[1:])
        parts = parse(line.strip()) if line else []
        if len(parts) == 1 and isinstance(parts[0], Call):
            report.note(
                "wiki-call", "this template is no card, and is passed over", start._replace(line=number)
            )
            parts = []
        words = to_markup(parts, complain, _escaped).replace("\n", "<br>")
        lines.append(prefix + words if words else "")
    return "\n".join(_without_empty_sections(lines)).rstrip() if any(lines) else ""


def _complain(span: Span, report: Report, kind: str, name: str) -> None:
    if kind == "picture":
        report.warning("wiki-picture", f"the picture '{name}' is left out", span, "remove its link")
    else:
        report.warning("wiki-call", f"the template '{name}' is not known", span, "replace it with its text")


def _escaped(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>#|&~!+-])", r"\\\1", text)


def _without_empty_sections(lines: list[str]) -> list[str]:
    """Such as "Card list", whose cards are elsewhere now."""
    below = 0  # The level of the next heading that stays; 7 for prose.
    for index in reversed(range(len(lines))):
        level = len(lines[index]) - len(lines[index].lstrip("#"))
        if level and level >= below:
            lines[index] = ""
        elif lines[index]:
            below = level or 7
    return lines
