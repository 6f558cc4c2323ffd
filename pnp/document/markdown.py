"""Markdown to blocks."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any
from urllib.parse import unquote

from pnp.document.blocks import (
    CALLOUTS,
    Aside,
    Block,
    Break,
    Bullets,
    Figure,
    Footnote,
    Heading,
    Prose,
    Table,
)
from pnp.document.composer import Composer
from pnp.document.figure_options import with_options
from pnp.document.footnotes import check_footnotes
from pnp.document.ids import checked_id, normal_id
from pnp.document.markdown_syntax import markdown_parser
from pnp.document.references import UNNAMED
from pnp.model.diagnostics import suggest
from pnp.model.formatted import Format
from pnp.model.source import Span
from pnp.model.words import sentences
from pnp.text.markup import ICON, Phrase, Role
from pnp.text.rich import LINE_BREAK, enriched

# Stands in the text for a block that an expression made. Noncharacters, so no text holds them.
BLOCK_MARK = "\ufdd0{}\ufdd1"
MARKED_BLOCK = re.compile("\ufdd0(\\d+)\ufdd1")
# Says that a cell's format starts here.
FORMAT_MARK = "\ufdd4{}\ufdd5"
MARKED_FORMAT = re.compile("\ufdd4(\\d{1,3})\ufdd5")
CELL_BORDER = re.compile(r"(?<!\\)\|")
SAFE_ADDRESS = re.compile(r"(?:https?://|mailto:)\S", re.IGNORECASE)  # Any other only prints.
CALLOUT_TITLES = {
    "note": sentences.NOTE,
    "tip": sentences.TIP,
    "important": sentences.IMPORTANT,
    "warning": sentences.WARNING,
    "caution": sentences.CAUTION,
    "example": sentences.EXAMPLE,
}


class MarkdownReader:
    def __init__(
        self,
        spans: Sequence[Span],
        made: Sequence[Block],
        picture: Callable[[str, str, Span], Block | None],
        composer: Composer,
    ) -> None:
        self._composer, self._report = composer, composer.report
        # With a language for its quotes, the text is read for rich markup too.
        self._rich_language = composer.game.language if composer.theme.style("prose").markup == "rich" else ""
        self._lines: list[str] = []
        self._places, self._made, self._picture = spans, list(made), picture
        self._span, self._line = spans[0], 0  # Where the block starts, and the line that is being read.
        self._notes: list[Footnote] = []
        self._cited: list[tuple[str, Span]] = []
        self._is_in_note = False
        self.links: list[tuple[str, Span]] = []  # The ids that the text refers to.

    def blocks(self, text: str) -> list[Block]:
        from markdown_it.tree import SyntaxTreeNode

        has_own_index = self._composer.theme.span_style("index", self._composer.theme.body) is not None
        parser = markdown_parser(with_terms=not has_own_index)
        self._lines = text.split("\n")
        blocks = self._children(SyntaxTreeNode(parser.parse(text)))
        check_footnotes(self._notes, self._cited, self._report)
        return [*blocks, *self._notes]

    def _children(self, node: Any) -> list[Block]:
        return [block for child in node.children for block in self._block(child)]

    def _block(self, node: Any) -> Iterator[Block]:
        span = self._locate(node)
        if node.type == "heading":
            own = checked_id(node.meta["id"], span, self._report) if "id" in node.meta else ""
            heading = Heading([], span, int(node.tag[1]), own or node.meta["slug"], bool(own))
            yield from self._inline(node, lambda phrases: heading._replace(phrases=phrases))
        elif node.type == "paragraph":
            yield from self._inline(node, lambda phrases: Prose(phrases, span))
        elif node.type in ("bullet_list", "ordered_list"):
            first = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
            yield Bullets([self._children(entry) for entry in node.children], first)
        elif node.type == "blockquote":
            yield self._callout(node, span) if "kind" in node.meta else Aside(self._children(node))
        elif node.type == "footnote_reference":
            self._is_in_note = True
            self._notes.append(Footnote(node.meta["label"].lower(), self._children(node), span))
            self._is_in_note = False
        elif node.type == "table":
            yield from self._table([row for part in node.children for row in part.children])
        elif node.type == "hr":
            yield Break(new_page=False)
        else:
            yield from self._split([Phrase(node.content)], lambda phrases: Aside([Prose(phrases, span)]))

    def _callout(self, node: Any, span: Span) -> Aside:
        if (kind := node.meta["kind"].lower()) not in CALLOUTS:
            message = f"[!{node.meta['kind'][:40]}] is no kind of callout, so it prints as a note"
            self._report.warning("unknown-callout", message, span, suggest(kind, map(str.upper, CALLOUTS)))
            kind = "note"
        first, *rest = node.children
        blocks = list(self._block(first))
        title = Prose([Phrase(self._composer.words.say(CALLOUT_TITLES[kind]))], span)
        if blocks and isinstance(blocks[0], Prose):
            title, blocks = blocks[0], blocks[1:]
        return Aside([*blocks, *(block for child in rest for block in self._block(child))], kind, title)

    def _locate(self, node: Any) -> Span:
        if node.map:
            self._line = node.map[0]
            self._span = self._here()
        return self._span

    def _here(self) -> Span:
        return self._places[min(self._line, len(self._places) - 1)]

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
        phrases = list(_with_formats(self._spans(node, Phrase(""), pictures)))
        if self._rich_language:
            phrases = enriched(phrases, self._rich_language)
        # A picture with text beside it starts level with the paragraph that it was typed in.
        yield from (picture for picture in pictures if isinstance(picture, Figure) and picture.side)
        yield from self._split(phrases, make)
        yield from (picture for picture in pictures if isinstance(picture, Figure) and not picture.side)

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

    def _spans(self, node: Any, look: Phrase, pictures: list[Block | None]) -> Iterator[Phrase]:
        """`look` is what all the phrases have in common."""
        for child in node.children:
            if child.type == "text":
                text = re.sub(r"<br\s*/?>", LINE_BREAK, child.content, flags=re.IGNORECASE)
                for index, piece in enumerate(re.split(ICON, text)):
                    yield look._replace(text=piece, icon=index % 2 == 1)
            elif child.type in ("softbreak", "hardbreak"):
                self._line += 1
                yield look._replace(text=" " if child.type == "softbreak" else LINE_BREAK)
            elif child.type == "image":
                pictures.append(self._picture(str(child.attrs["src"]), child.content, self._span))
            elif child.type == "figure_options":
                self._apply_options(child, pictures)
            elif child.type == "footnote_ref":
                yield self._citation(child.meta["label"])
            elif child.type == "link":
                yield from self._link(child, look, pictures)
            elif child.type == "term":
                inner = list(self._spans(child, look, pictures))
                words = child.meta["term"] or "".join(p.text for p in inner if not p.icon)
                yield from (phrase._replace(term=" ".join(words.split())) for phrase in inner)
            elif child.children:
                bold, italic = look.bold or child.type == "strong", look.italic or child.type == "em"
                yield from self._spans(child, look._replace(bold=bold, italic=italic), pictures)
            elif child.token:
                role = Role.ESCAPED if self._rich_language else Role.TEXT
                bold = look.bold or child.type == "code_inline"
                yield look._replace(text=child.content, bold=bold, role=role)

    def _link(self, node: Any, look: Phrase, pictures: list[Block | None]) -> Iterator[Phrase]:
        address = str(node.attrs.get("href", "#"))
        if address.startswith("#") and address != "#":
            look = look._replace(link=normal_id(unquote(address)))
            self.links.append((look.link[1:], self._here()))
            if not node.children:
                yield look._replace(text=UNNAMED)
        elif SAFE_ADDRESS.match(address):
            look = look._replace(link=address)
        inner = list(self._spans(node, look, pictures))
        yield from inner
        if not address.startswith("#") and address != "".join(phrase.text for phrase in inner):
            # Paper cannot be clicked.
            yield look._replace(text=f" ({address})", is_for_paper=bool(look.link))

    def _citation(self, label: str) -> Phrase:
        if self._is_in_note:
            message, hint = (
                "a footnote cannot cite another",
                "make the two into one, or cite both in the text",
            )
            self._report.error("missing-footnote", message, self._here(), hint)
        self._cited.append((label.lower(), self._here()))
        return Phrase(label, format=Format.RAISED, note=label.lower())

    def _apply_options(self, node: Any, pictures: list[Block | None]) -> None:
        """To the picture before them, or to the figure that an expression made there."""
        before, span = node.previous_sibling, self._here()
        if before.type == "image":
            if isinstance(picture := pictures[-1], Figure):
                pictures[-1] = with_options(picture, node.content, span, self._report)
            return
        index = int(MARKED_BLOCK.findall(before.content)[-1])
        if isinstance(last := self._made[index], Bullets) and last.first_number:
            index -= 1  # It is the legend of the diagram before it.
        if isinstance(made := self._made[index], Figure):
            self._made[index] = with_options(made, node.content, span, self._report)
        else:
            message = f"only a picture or a figure takes options such as {{{node.content}}}"
            self._report.error("unknown-key", message, span, "leave them out")


def _with_formats(phrases: Iterator[Phrase]) -> Iterator[Phrase]:
    format = Format.PLAIN
    for phrase in phrases:
        for index, piece in enumerate(MARKED_FORMAT.split(phrase.text)):
            if index % 2:
                format = Format(int(piece))
            else:
                yield phrase._replace(text=piece, format=phrase.format | format)
