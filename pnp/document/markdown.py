"""Markdown to blocks."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from pnp.document.blocks import Aside, Block, Break, Bullets, Heading, Prose, Table
from pnp.model.diagnostics import Report
from pnp.model.formatted import Format
from pnp.model.source import Span
from pnp.text.markup import ICON, Phrase, Role, can_close, can_open
from pnp.text.rich import LINE_BREAK, enriched

# Stands in the text for a block that an expression made. Noncharacters, so no text holds them.
BLOCK_MARK = "\ufdd0{}\ufdd1"
MARKED_BLOCK = re.compile("\ufdd0(\\d+)\ufdd1")
# Says that a cell's format starts here.
FORMAT_MARK = "\ufdd4{}\ufdd5"
MARKED_FORMAT = re.compile("\ufdd4(\\d{1,3})\ufdd5")
CELL_BORDER = re.compile(r"(?<!\\)\|")


class MarkdownReader:
    def __init__(
        self,
        spans: Sequence[Span],
        made: Sequence[Block],
        picture: Callable[[str, str, Span], Block | None],
        report: Report,
        rich_language: str = "",
    ) -> None:
        """With a language for its quotes, the text is read for rich markup too."""
        self._report, self._rich_language = report, rich_language
        self._lines: list[str] = []
        self._places, self._made, self._picture = spans, made, picture
        self._span = spans[0]

    def blocks(self, text: str) -> list[Block]:
        from markdown_it import MarkdownIt
        from markdown_it.tree import SyntaxTreeNode

        parser = (
            MarkdownIt("commonmark", {"html": False, "maxNesting": 100}).enable("table").disable("text_join")
        )
        parser.inline.ruler.before("emphasis", "times_sign", _times_sign)
        self._lines = text.split("\n")
        return self._children(SyntaxTreeNode(parser.parse(text)))

    def _children(self, node: Any) -> list[Block]:
        return [block for child in node.children for block in self._block(child)]

    def _block(self, node: Any) -> Iterator[Block]:
        span = self._locate(node)
        if node.type == "heading":
            yield from self._inline(node, lambda phrases: Heading(phrases, span, int(node.tag[1])))
        elif node.type == "paragraph":
            yield from self._inline(node, lambda phrases: Prose(phrases, span))
        elif node.type in ("bullet_list", "ordered_list"):
            first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
            yield Bullets([self._children(entry) for entry in node.children], first)
        elif node.type == "blockquote":
            yield Aside(self._children(node))
        elif node.type == "table":
            yield from self._table([row for part in node.children for row in part.children])
        elif node.type == "hr":
            yield Break(new_page=False)
        else:
            yield from self._split([Phrase(node.content)], lambda phrases: Aside([Prose(phrases, span)]))

    def _locate(self, node: Any) -> Span:
        if node.map:
            self._span = self._places[min(node.map[0], len(self._places) - 1)]
        return self._span

    def _table(self, rows: list[Any]) -> Iterator[Block]:
        aligns = [str(cell.attrs.get("style", ":start")).partition(":")[2] for cell in rows[0].children]
        cells, figures = [], []
        for row in rows:
            span = self._locate(row)
            self._report_extra_cells(row, len(aligns))
            found = [
                list(self._inline(cell, lambda phrases: Prose(phrases, self._span))) for cell in row.children
            ]
            texts = [
                [phrase for b in blocks if isinstance(b, Prose) for phrase in b.phrases] for blocks in found
            ]
            cells.append([Prose(phrases, span) for phrases in texts])
            figures += [block for blocks in found for block in blocks if not isinstance(block, Prose)]
        yield Table(cells, aligns)
        yield from figures  # A cell cannot hold them, and they must not be lost.

    def _report_extra_cells(self, row: Any, columns: int) -> None:
        """Markdown drops the cells of a row that has more than the header."""
        line = self._lines[row.map[0]].lstrip(" >\t").removeprefix("|")
        if extra := [cell.strip() for cell in CELL_BORDER.split(line)[columns:] if cell.strip()]:
            message = f"this row has more cells than its table's header, so '{extra[0][:40]}' is left out"
            hint = "add a column to the header, or write a bar inside a cell as \\|"
            self._report.warning("extra-cell", message, self._span, hint)

    def _inline(self, node: Any, make: Callable[[list[Phrase]], Block]) -> Iterator[Block]:
        pictures: list[Block | None] = []
        phrases = list(_with_formats(self._spans(node, False, False, pictures)))
        if self._rich_language:
            phrases = enriched(phrases, self._rich_language)
        yield from self._split(phrases, make)
        yield from filter(None, pictures)

    def _split(self, phrases: list[Phrase], make: Callable[[list[Phrase]], Block]) -> Iterator[Block]:
        """The text as blocks, around those that expressions made."""
        pending: list[Phrase] = []
        for phrase in [*phrases, Phrase(BLOCK_MARK.format(len(self._made)))]:
            for index, piece in enumerate(MARKED_BLOCK.split(phrase.text)):
                if index % 2 == 0:
                    pending += [phrase._replace(text=piece)] if piece else []
                    continue
                if any(waiting.text.strip() for waiting in pending):
                    yield make(pending)
                pending = []
                yield from self._made[int(piece) : int(piece) + 1]

    def _spans(self, node: Any, bold: bool, italic: bool, pictures: list[Block | None]) -> Iterator[Phrase]:
        for child in node.children:
            if child.type == "text":
                text = re.sub(r"<br\s*/?>", LINE_BREAK, child.content, flags=re.IGNORECASE)
                for index, piece in enumerate(re.split(ICON, text)):
                    yield Phrase(piece, bold, italic, icon=index % 2 == 1)
            elif child.type in ("softbreak", "hardbreak"):
                yield Phrase(" " if child.type == "softbreak" else LINE_BREAK, bold, italic)
            elif child.type == "image":
                pictures.append(self._picture(str(child.attrs["src"]), child.content, self._span))
            elif child.children:
                inner = list(
                    self._spans(child, bold or child.type == "strong", italic or child.type == "em", pictures)
                )
                yield from inner
                address = str(child.attrs.get("href", "#")) if child.type == "link" else "#"
                if not address.startswith("#") and address != "".join(phrase.text for phrase in inner):
                    yield Phrase(f" ({address})", bold, italic)  # Paper cannot be clicked.
            elif child.token:
                role = Role.ESCAPED if self._rich_language else Role.TEXT
                yield Phrase(child.content, bold or child.type == "code_inline", italic, role=role)


def _with_formats(phrases: Iterator[Phrase]) -> Iterator[Phrase]:
    format = Format.PLAIN
    for phrase in phrases:
        for index, piece in enumerate(MARKED_FORMAT.split(phrase.text)):
            if index % 2:
                format = Format(int(piece))
            else:
                yield phrase._replace(text=piece, format=format)


def _times_sign(state: Any, silent: bool) -> bool:
    """A rule for markdown-it, which keeps the stars of 2*3*4 and */* as a card's text does."""
    text, at = state.src, state.pos
    before, after = text[at - 1 : at], text[at + 1 : at + 2]
    if text[at] != "*" or "*" in (before, after) or not (before.strip() or after == "/"):
        return False
    is_open = sum(delimiter.length == 1 for delimiter in state.delimiters[-99:]) % 2 == 1
    if can_close(before, 1, after) if is_open else can_open(before, 1, after):
        return False
    state.pending += "" if silent else "*"
    state.pos += 1
    return True
