"""The ids that links lead to: those that are typed, as {#setup}, and those made from a heading's words."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from unicodedata import category, normalize

from pnp.document.block_walks import all_blocks, changed
from pnp.document.blocks import Block, Figure, Heading, Prose
from pnp.drawing.primitives import ANCHOR, Drawing, Slot
from pnp.model.diagnostics import Report
from pnp.model.source import Span
from pnp.text.markup import ICON, Phrase

ID = re.compile(r"\w[\w:.-]*")
# To the expressions, {# starts a comment. So this noncharacter stands for the # of an id while they run.
HASH = "\ufdda"
OWN_ID = re.compile(rf"(?<![\\ \t])[ \t]*\{{[#{HASH}]([^{{}}#\n]*)\}}[ \t]*\Z")
HEADING_ID = r"\{#(?=[^{}#\n]*\}[ \t#]*$)"
ID_START = re.compile(
    r"^(?P<heading>[ \t>]*#{1,6}[ \t].*)$|^(?P<underlined>.+)(?=\n[ \t>]*(?:=+|-+)[ \t]*$)", re.MULTILINE
)
FIGURE_ID = re.compile(r"(?:(?<=\))|(?<=\}\}))\{#(?=[^{}#\n]*\})")
# A translated heading carries its first wording between these, so that its id stays the same.
FIRST_WORDING = "\ufddb{}\ufddc"
MARKED_WORDING = re.compile("\ufddb([^\ufddb\ufddc]*)\ufddc")
NO_WORDS = re.compile(rf"\]\([^()]*\)|\]\{{[^{{}}]*\}}|\[\^[^\[\]]*\]|<[^<>]*>|&\w+;|{ICON}|\ufdd4\d+\ufdd5")


def with_ids_hidden(rules: str) -> str:
    """The same text, of the same length, in which no id looks like the start of a comment."""
    rules = ID_START.sub(lambda line: re.sub(HEADING_ID, "{" + HASH, line[0]), rules)
    return FIGURE_ID.sub("{" + HASH, rules)


def slug(markdown: str) -> str:
    """As on GitHub: 'Set-up & play' gives set-up--play."""
    words = normal_id(NO_WORDS.sub("", markdown))
    kept = "".join(sign for sign in words if category(sign)[0] in "LMN" or sign in " -_")
    return kept.strip(" _").replace(" ", "-")


def normal_id(typed: str) -> str:
    return normalize("NFC", typed).lower()


def checked_id(typed: str, span: Span, report: Report) -> str:
    """Empty if it is no id."""
    if ID.fullmatch(id := normal_id(typed.strip())):
        return id
    hint = f"use letters, digits and hyphens, as in {{#{slug(typed) or 'setup'}}}"
    report.error("bad-id", f"'{typed[:40]}' cannot be an id", span, hint)
    return ""


def with_anchors(blocks: Sequence[Block], report: Report) -> list[Block]:
    """Makes each id differ from all others, and marks its place. A heading wins over a glossary's entry."""
    typed: dict[str, Span | None] = {}
    for block in all_blocks(blocks):
        if (isinstance(block, Heading) and block.has_own_id) or (isinstance(block, Figure) and block.id):
            if block.id in typed:
                first = typed[block.id]
                where = f" on line {first.line}" if first else ""
                message = f"the id '{block.id}' is already used{where}"
                report.error("repeated-id", message, block.span, "give one of the two another id")
            typed.setdefault(block.id, block.span)
    taken, repeats = set(typed), Counter[str]()

    def free(wanted: str) -> str:
        id = wanted
        while id in taken:
            repeats[wanted] += 1
            id = f"{wanted}-{repeats[wanted]}"
        taken.add(id)
        return id

    def heading_or_figure(block: Block) -> Block:
        if isinstance(block, Heading):
            id = block.id if block.has_own_id else free(block.id or "section")
            return block._replace(id=id, phrases=_anchored(block.phrases, id))
        if isinstance(block, Figure) and block.id and block.drawings:
            first, *rest = block.drawings
            marked = Drawing(first.width, first.height, (Slot(0.0, 0.0, block.id, None, ANCHOR), first))
            return block._replace(drawings=[marked, *rest])
        return block

    def entry(block: Block) -> Block:
        if not isinstance(block, Prose) or not any(phrase.anchor for phrase in block.phrases):
            return block
        return block._replace(phrases=[p._replace(anchor=p.anchor and free(p.anchor)) for p in block.phrases])

    return changed(changed(blocks, heading_or_figure), entry)


def _anchored(phrases: Sequence[Phrase], id: str) -> list[Phrase]:
    first = next((n for n, phrase in enumerate(phrases) if phrase.text.strip()), 0)
    return [phrase._replace(anchor=id) if n == first else phrase for n, phrase in enumerate(phrases)]
