"""The splices that replace, add and remove the entries of a YAML list or mapping."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, pairwise

from pnp.read.edits.splices import Splice, spliced
from pnp.read.edits.yaml_spelling import (
    Habits,
    indented,
    quote_to_keep,
    spell_after_dash,
    spell_block,
    spell_flow,
    spell_text,
    spell_text_block,
    spell_under_key,
)
from pnp.read.edits.yaml_tree import COLON, Part, Value, column_of, line_end, line_start

ANCHOR = re.compile(r"&[\w-]+ *")
COMMENT_ON_FIRST_LINE = re.compile(r"(?: +[|>][-+\d]*)?( +#.*)")
EMPTY_LINES = re.compile(r"(?: *\n)*")
REST_WITH_COMMENT = re.compile(r" *,? *#")
REST_OF_FLOW_LINE = re.compile(r" *,? *(#.*)?\n")


def starts_line(text: str, offset: int) -> bool:
    return not text[line_start(text, offset) : offset].strip(" \xa0")


def entry_end(text: str, part: Part) -> int:
    """The end of a block entry's last line. Comments that follow further in belong to it."""
    end, column = line_end(text, part.end), column_of(text, part.entry_start)
    comments = re.compile(rf"(?:\n {{{column + 1},}}#.*)*").match(text, end)
    return comments.end() if comments else end


def comments_start(text: str, parent: Part, index: int) -> int:
    """Where the comments just above a block entry start. Those at the top of a file are the file's."""
    start = parent.children[index].entry_start
    floor = entry_end(text, parent.children[index - 1]) if index else parent.entry_start
    column = column_of(text, start)
    if not starts_line(text, start):
        return start
    while (above := line_start(text, max(start - column - 1, 0))) > floor:
        if not text.startswith(" " * column + "#", above):
            break
        start = above + column
    return start


def block_entry(text: str, parent: Part, index: int) -> Splice:
    """An entry's place with its comments, and its text as it would stand at the left margin."""
    start, end = comments_start(text, parent, index), entry_end(text, parent.children[index])
    return Splice(start, end, indented(text[start:end], -column_of(text, start)))


def without_anchors(text: str, part: Part, start: int, end: int) -> str:
    """A stretch of text round a part, for a copy: an anchor's name may be given only once."""
    splices = []
    for inner in part.walk():
        if inner.anchor and (anchor := ANCHOR.match(text, inner.start)):
            splices.append(Splice(anchor.start() - start, anchor.end() - start))
    return spliced(text[start:end], splices)


def flow_comments(text: str, part: Part) -> list[list[str]]:
    """The comments in brackets before each entry, and then those after the last."""
    ends = [part.start, *(child.end for child in part.children)]
    starts = [*(child.entry_start for child in part.children), part.end]
    return [re.findall("#.*", text[end:start]) for end, start in zip(ends, starts, strict=True)]


def replacing(text: str, old: Part, value: Value, habits: Habits, is_root: bool) -> list[Splice]:
    quote = quote_to_keep(old, value)
    if old.anchor and isinstance(value, str) and (anchor := ANCHOR.match(text, old.start)):
        end = anchor.start() + len(anchor[0].rstrip())
        return [Splice(end, old.end, " " + spell_text(value, old.in_flow, quote))]
    if old.in_flow:
        spelled = spell_text(value, True, quote) if isinstance(value, str) else spell_flow(value)
        if old.start == old.end:
            end = old.end + 1 if text.startswith((" ,", " }"), old.end) else old.end
            return [Splice(old.start, end, " " + spelled)]
        return [Splice(old.start, old.end, spelled)]
    if is_root:
        return replacing_with_text(text, old, spell_block(value, habits), is_root)
    if isinstance(value, str) and old.style in ("|", ">"):
        spelled = " " + spell_text_block(value, habits, folded=old.style == ">")
    elif isinstance(value, str) and quote and ("\n" not in value or "\n" in old.data):
        spelled = " " + spell_text(value, False, quote)
    else:
        spelled = (spell_under_key if old.key else spell_after_dash)(value, habits, old.is_block)
    return replacing_with_text(text, old, spelled, is_root)


def replacing_with_text(text: str, old: Part, spelled: str, is_root: bool) -> list[Splice]:
    """`spelled` follows the colon or dash, outside any brackets. A comment on that line stays on it."""
    if is_root:
        return [Splice(old.start, old.end, spelled + ("\n" if old.start == old.end else ""))]
    colon = COLON.match(text, old.key.end) if old.key else None
    opening = colon.end() if colon else old.entry_start + 1
    first, newline, rest = indented(spelled, column_of(text, old.entry_start)).partition("\n")
    end = line_end(text, old.end)
    if old.is_block or old.style in ("|", ">") or "\n" in text[opening : old.start]:
        comment = COMMENT_ON_FIRST_LINE.match(text, opening)
        return [Splice(opening, end, first + (comment[1] if comment else "") + newline + rest)]
    if first and old.start > opening:  # Spaces that line the values up stay.
        opening, first = old.start, first[1:]
    return [Splice(opening, old.end, first), Splice(end, end, newline + rest)]


def adding_to_block(text: str, parent: Part, index: int, entries: Sequence[str]) -> Splice:
    """The entries are spelled as at the left margin. If empty lines part their siblings, they part these."""
    children = parent.children
    column = column_of(text, children[0].entry_start)
    # Below keys that stand close together, sections of several lines may still stand apart.
    is_section = parent.kind == "mapping" and "\n" in entries[0]
    neighbours = children[-2:] if is_section else children[:20]
    gaps = [text[one.end : other.entry_start] for one, other in pairwise(neighbours)]
    between = "\n\n" if gaps and all("\n\n" in gap for gap in gaps) else "\n"
    if index:
        end = entry_end(text, children[index - 1])
        return Splice(end, end, indented(between + between.join(entries), column))
    start = comments_start(text, parent, 0)
    return Splice(start, start, indented(between.join(entries) + between, column) + " " * column)


def adding_to_flow(text: str, parent: Part, index: int, entries: Sequence[str]) -> list[Splice]:
    """Where each sibling has a line of its own, so has each new entry."""
    children = parent.children
    if not children:
        return [Splice(parent.end - 1, parent.end - 1, ", ".join(entries))]
    column = column_of(text, children[-1].entry_start)
    on_lines = starts_line(text, children[-1].entry_start)
    on_lines = on_lines and all(starts_line(text, child.entry_start) for child in children[1:])
    between = ",\n" + " " * column if on_lines else ", "
    joined = between.join(entries)
    if index < len(children):
        return [Splice(children[index].entry_start, children[index].entry_start, joined + between)]
    end = children[-1].end
    if on_lines and (rest := REST_OF_FLOW_LINE.match(text, end)):  # A comment stays with its entry.
        has_comma = text[end : rest.end()].lstrip().startswith(",")
        line = " " * column + joined + (",\n" if has_comma else "\n")
        return [Splice(end, end, "" if has_comma else ","), Splice(rest.end(), rest.end(), line)]
    return [Splice(end, end, between + joined)]


def removing_from_block(
    text: str, parent: Part, indexes: Collection[int], comments: bool
) -> Iterator[Splice]:
    """Some entry must remain. With `comments`, those above each entry go too."""
    first_kept = next(index for index in range(len(parent.children)) if index not in indexes)
    for index in sorted(indexes):
        child = parent.children[index]
        start = comments_start(text, parent, index) if comments else child.entry_start
        end = entry_end(text, child) + 1
        if not starts_line(text, parent.children[0].entry_start) and index < first_kept:
            # The first entry shares its line with a dash, so whatever follows moves up to that dash.
            yield Splice(start, len(text) - len(text[end:].lstrip()))
            continue
        start = line_start(text, start)
        gap = EMPTY_LINES.match(text, end)
        after_gap = gap.end() if gap else end
        if index < first_kept:
            end = after_gap
        elif text.endswith("\n\n", 0, start) and (after_gap > end or child is parent.children[-1]):
            start -= 1
        yield Splice(start, end)


def removing_from_flow(text: str, parent: Part, indexes: Collection[int]) -> Iterator[Splice]:
    children, comments = parent.children, flow_comments(text, parent)
    for is_removed, run in groupby(range(len(children)), lambda index: index in indexes):
        if not is_removed:
            continue
        numbers = list(run)
        first, after = numbers[0], numbers[-1] + 1
        start, end = children[first].entry_start, children[after - 1].end
        rest = REST_OF_FLOW_LINE.match(text, end)
        if after < len(children) and not comments[after]:
            yield Splice(start, children[after].entry_start)
        elif first and after == len(children) and not comments[first] and not comments[after]:
            yield Splice(children[first - 1].end, end)
        elif rest and starts_line(text, start):
            yield Splice(line_start(text, start), rest.end())
        else:
            comma = re.compile(r"\s*,").match(text, end)
            yield Splice(start, comma.end() if comma else end)


def unfolding(text: str, part: Part, habits: Habits, is_root: bool) -> list[Splice]:
    """Takes the brackets from a list or mapping that has entries. Those keep their spelling and comments."""
    comments = flow_comments(text, part)
    lines: list[str] = []
    for index, child in enumerate(part.children):
        if comments[index] and index and REST_WITH_COMMENT.match(text, part.children[index - 1].end):
            lines[-1] += "  " + comments[index].pop(0)
        opening = f"{text[child.key.start : child.key.end]}: " if child.key else "- "
        spelled = indented(text[child.start : child.end], len(opening) - column_of(text, child.start))
        lines += [*comments[index], (opening + re.sub(r"\n(?=\S)", "\n  ", spelled)).rstrip()]
    if comments[-1]:
        lines[-1] += "  " + comments[-1].pop(0)
    return block_instead(text, part, "\n".join([*lines, *comments[-1]]), habits, is_root)


def block_instead(text: str, old: Part, block: str, habits: Habits, is_root: bool) -> list[Splice]:
    """Puts a block, spelled as at the left margin, in the place of brackets or of an empty value."""
    anchor = f" &{old.anchor}" if old.anchor else ""
    if old.key:
        block = anchor + indented("\n" + block, habits.step if old.kind == "mapping" else habits.list_step)
    elif not is_root:
        block = indented(f"{anchor}\n{block}" if anchor else " " + block, 2)
    return replacing_with_text(text, old, block, is_root)
