"""The Markdown parser, with what pnp adds to CommonMark."""

from __future__ import annotations

import re
from typing import Any

from pnp.document.ids import MARKED_WORDING, OWN_ID, slug
from pnp.text.markup import can_close, can_open

CALLOUT = re.compile(r"\[!(?P<kind>[^\W\d_]+)\](?![(\[])[-+]?[ \t]*")
TERM = re.compile(r"""\[(?P<words>[^\[\]]+)\]\{index(?:=["']?(?P<term>[^{}]+?)["']?)?\}""")
OPTIONS = re.compile(r"\{(?=[#.]|[\w -]{1,20}[=:])([^{}\n]{1,200})\}")
BLOCK_END = "\ufdd1"  # The last sign of the mark for a block that an expression made.


def markdown_parser(with_terms: bool) -> Any:
    from markdown_it import MarkdownIt
    from mdit_py_plugins.footnote import footnote_plugin

    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 100}).enable("table").disable("text_join")
    parser.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    parser.core.ruler.after("block", "callouts", _callouts)
    parser.core.ruler.after("block", "heading_ids", _heading_ids)
    parser.inline.ruler.before("emphasis", "times_sign", _times_sign)
    parser.inline.ruler.before("link", "figure_options", _figure_options)
    if with_terms:
        parser.inline.ruler.before("link", "term", _term)
    return parser


def _callouts(state: Any) -> None:
    """Notes the kind on its quotation, and makes the rest of that line a paragraph of its own: the title."""
    tokens: list[Any] = []
    for token in state.tokens:
        starts_quote = [before.type for before in tokens[-2:]] == ["blockquote_open", "paragraph_open"]
        if starts_quote and (found := CALLOUT.match(token.content)):
            quote, opening = tokens[-2:]
            quote.meta["kind"] = found["kind"]
            title, _, body = token.content[found.end() :].partition("\n")
            rest = [token.map[0] + 1, token.map[1]]
            closing = opening.copy(type="paragraph_close", nesting=-1)
            tokens += [token.copy(content=title.strip(), children=[]), closing, opening.copy(map=rest)]
            token.content, token.map = body.strip(), rest
        tokens.append(token)
    state.tokens = tokens


def _heading_ids(state: Any) -> None:
    for opening, inline in zip(state.tokens, state.tokens[1:], strict=False):
        if opening.type == "heading_open":
            first_wording = " ".join(MARKED_WORDING.findall(inline.content))
            inline.content = MARKED_WORDING.sub("", inline.content)
            if found := OWN_ID.search(inline.content):
                opening.meta["id"], inline.content = found[1], inline.content[: found.start()]
            opening.meta["slug"] = slug(first_wording or inline.content)
    for token in state.tokens:  # Such as a line of code that only looked like a heading.
        token.content = MARKED_WORDING.sub("", token.content)


def _times_sign(state: Any, silent: bool) -> bool:
    """Keeps the stars of 2*3*4 and */* as a card's text does."""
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


def _figure_options(state: Any, silent: bool) -> bool:
    """Braces right after a picture or a figure. The library's own rule cannot read 50% or 1.5in."""
    found = OPTIONS.match(state.src, state.pos, state.posMax)
    if silent or not found:
        return False
    follows_picture = not state.pending and state.tokens and state.tokens[-1].type == "image"
    if not (follows_picture or state.pending.endswith(BLOCK_END)):
        return False
    state.push("figure_options", "", 0).content = found[1]
    state.pos = found.end()
    return True


def _term(state: Any, silent: bool) -> bool:
    """[words]{index} and [words]{index=term}."""
    if silent or not (found := TERM.match(state.src, state.pos, state.posMax)):
        return False
    end = state.posMax
    state.pos, state.posMax = found.span("words")
    state.push("term_open", "", 1).meta["term"] = found["term"] or ""
    state.md.inline.tokenize(state)
    state.push("term_close", "", -1)
    state.pos, state.posMax = found.end(), end
    return True
