"""Divides a rules file into the units that are translated: paragraphs, headings, list items and cells."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pnp.document.ids import FIRST_WORDING, OWN_ID, with_ids_hidden
from pnp.document.markdown_syntax import CALLOUT
from pnp.expr.translator import TAG, has_words, is_sentence
from pnp.model.diagnostics import Problem, Report
from pnp.model.source import Span
from pnp.model.translation import Catalog

COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
# A tag is masked by as many of these as it has signs, so that its bars and line ends are not Markdown's.
VALUE, STATEMENT = "\ufdd8", "\ufdd9"
OPENING = re.compile(r"(?P<quote>(?:[ \t]*>)*)[ \t]*(?P<mark>(?:(?:[-+*]|\d{1,9}[.)]|#{1,6})[ \t]+)*)")
FOOTNOTE = re.compile(r"\[\^[^\s\]]+\]:[ \t]*")
UNDERLINE = re.compile(r"[ \t>]*(?:=+|-+)[ \t]*")
OPTIONS = r"(?:\{[^{}\n]*\})?"
FIGURE = re.compile(rf"{VALUE}+\{{[^{{}}\n]*\}}")
NO_TEXT = re.compile(rf"[\s{STATEMENT}]*|[-=*_\s]+|(?:```|~~~).*")
TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[-:|\s]+")
CELL = re.compile(r"(?:\\.|[^|\\])+")
PICTURE = re.compile(rf"!\[(.*)\]\([^()]*\){OPTIONS}", re.DOTALL)
LEADING_PICTURE = re.compile(r"!\[([^\[\]]*)\]\([^()]*\)\{[^{}\n]*\}[\s>]*")
SOFT_BREAK = re.compile(r"(?<![ \\])[ \t]?\n[ \t>]*")
BETWEEN_STATEMENTS = re.compile(rf"[^{STATEMENT}]+")
Parse = Callable[[str], object]


class RuleUnit(NamedTuple):
    text: str  # A paragraph's lines are joined, so that wrapping it anew does not make it stale.
    start: int
    end: int
    line: int
    kind: str


def without_comments(rules: str) -> str:
    """Its ids are hidden too, which the expressions would take for comments."""
    return with_ids_hidden(COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), rules))


def rule_units(rules: str, parse: Parse | None) -> Iterator[RuleUnit]:
    """`parse` reads a text's expressions. It is None for rules that have none."""
    masked = _masked(rules) if parse else rules
    line, counted = 1, 0
    for block_start, block_end, kind in _blocks(masked):
        stretches = [(block_start, block_end)]
        has_statement = STATEMENT in masked[block_start:block_end]
        if FIGURE.fullmatch(masked[block_start:block_end].strip()):
            continue
        if picture := PICTURE.fullmatch(masked[block_start:block_end].rstrip()):
            stretches, kind = [(block_start + 2, block_start + picture.end(1))], "caption"
        elif not has_statement and (picture := LEADING_PICTURE.match(masked, block_start, block_end)):
            stretches = [picture.span(1), (picture.end(), block_end)]
        elif parse and has_statement and not _parses(rules[block_start:block_end], parse):
            # It holds half of an if or a for.
            stretches = [m.span() for m in BETWEEN_STATEMENTS.finditer(masked, block_start, block_end)]
        for start, end in stretches:
            part = masked[start:end]
            start, end = start + len(part) - len(part.lstrip()), start + len(part.rstrip())
            text = _outside_tags(SOFT_BREAK, " ", rules[start:end], masked[start:end])
            if is_sentence(text) if parse else has_words(text):
                line, counted = line + rules.count("\n", counted, start), start
                yield RuleUnit(text, start, end, line, kind)


def translated_rules(
    rules: str, span: Span, units: list[RuleUnit], catalog: Catalog, parse: Parse | None, report: Report
) -> tuple[str, list[Span]]:
    """The rules with their translations in place, and where each of the new lines was typed."""
    parts, spans, position, line = [], [Span(span.file, 1)], 0, 1
    for unit in units:
        if not (found := catalog.find(unit.text)):
            continue
        text = found.text.strip()
        try:
            if parse:
                parse(text)
        except Problem as problem:
            report.error(problem.code, f"in this translation, {problem.message}", found.span, problem.hint)
            continue
        first = FIRST_WORDING.format(unit.text.replace("\n", " ")) if unit.kind == "heading" else ""
        parts += [kept := rules[position : unit.start], first, text := _fitted(text, unit, rules)]
        spans += [Span(span.file, line + n + 1) for n in range(kept.count("\n"))]
        spans[-1:] = [found.span] * (text.count("\n") + 1)
        position, line = unit.end, unit.line + rules.count("\n", unit.start, unit.end)
    spans += [Span(span.file, line + n + 1) for n in range(rules.count("\n", position))]
    return "".join([*parts, rules[position:]]), spans


def _fitted(text: str, unit: RuleUnit, rules: str) -> str:
    """So that a translation's line ends and bars do not end its cell, its item or its quotation."""
    if unit.kind == "table cell":
        text = _outside_tags(re.compile(r"(?<!\\)\|"), "\\|", text, _masked(text))
    line_end = " "
    if unit.kind in ("paragraph", "list item"):
        opening = OPENING.match(rules, rules.rfind("\n", 0, unit.start) + 1)
        line_end = "\n" + re.sub(r"[^>\t]", " ", opening[0] if opening else "")
    return _outside_tags(re.compile(r"\n[ \t>]*"), line_end, text, _masked(text))


def _masked(text: str) -> str:
    return TAG.sub(lambda tag: (VALUE if tag[1] == "{" else STATEMENT) * len(tag[0]), text)


def _outside_tags(pattern: re.Pattern[str], new: str, text: str, masked: str) -> str:
    parts, position = [], 0
    for match in pattern.finditer(masked):
        parts += [text[position : match.start()], new]
        position = match.end()
    return "".join([*parts, text[position:]])


def _parses(text: str, parse: Parse) -> bool:
    try:
        parse(text)
    except Problem:
        return False
    return True


def _blocks(masked: str) -> list[tuple[int, int, str]]:
    """The start, the end and the kind of each."""
    blocks: list[tuple[int, int, str]] = []
    lines, end = masked.split("\n"), -1
    is_open = in_table = False
    depth = 0
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        start, end = end + 1, end + 1 + len(line)
        opening = OPENING.match(line)
        assert opening
        rest = line[opening.end() :]
        in_table = bool(TABLE_RULE.fullmatch(following)) or (in_table and bool(line.strip()))
        is_in_text = is_open and not opening["mark"] and opening["quote"].count(">") <= depth
        if NO_TEXT.fullmatch(rest) or TABLE_RULE.fullmatch(rest):
            is_open = False
        elif "|" in rest and (in_table or rest.lstrip(STATEMENT).startswith("|")):
            blocks += [
                (*cell.span(), "table cell") for cell in CELL.finditer(masked, start + opening.end(), end)
            ]
            is_open = False
        elif opening["quote"] and not is_in_text and (callout := CALLOUT.match(rest)):
            blocks.append((start + opening.end() + callout.end(), end, "callout's title"))
            is_open = False
        elif footnote := FOOTNOTE.match(rest):
            blocks.append((start + opening.end() + footnote.end(), end, "footnote"))
            is_open, depth = True, opening["quote"].count(">")
        elif is_in_text:
            blocks[-1] = blocks[-1][0], end, blocks[-1][2]
        else:
            kind = "heading" if "#" in opening["mark"] else "list item" if opening["mark"] else "paragraph"
            if kind == "paragraph" and UNDERLINE.fullmatch(following):
                kind = "heading"
            id = OWN_ID.search(rest) if kind == "heading" else None
            blocks.append((start + opening.end(), start + opening.end() + id.start() if id else end, kind))
            is_open, depth = kind != "heading", opening["quote"].count(">")
    return blocks
