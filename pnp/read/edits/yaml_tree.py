"""YAML text as a tree of parts that know where they start and end."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, TypeAlias

import yaml

from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.read.yaml_text import BARE_COLOR, LOADER, with_ordinary_spaces

KeyPath: TypeAlias = tuple[str | int, ...]
Value: TypeAlias = "str | list[Value] | dict[str, Value]"

BY_HAND = "make this change in a text editor"
MERGE = "<<"
UP_TO_DASH = re.compile(r"(?:\s|#.*|&\S+)*+(?=-)")
COLON = re.compile(r"\s*:")
YAML_LINE_END = re.compile("[\n\x85\u2028\u2029]")


@dataclass(frozen=True, slots=True)
class Alias:
    """Stands in a part's data for *name, so that an edit of what it names is an edit in one place."""

    name: str


@dataclass(slots=True, eq=False)
class Part:
    """A value. Its places are offsets in the text, and a block ends with its last value."""

    kind: Literal["text", "list", "mapping", "alias"]
    start: int
    end: int
    data: Any  # A Value, which may hold an Alias.
    style: str = ""  # A text's quote, | or >. For a list or mapping in brackets, "flow".
    anchor: str = ""
    children: tuple[Part, ...] = ()
    key: Part | None = None
    entry_start: int = 0  # Where its key or its dash stands.
    in_flow: bool = False

    @property
    def is_block(self) -> bool:
        """Whether it is a list or mapping without brackets."""
        return self.kind in ("list", "mapping") and not self.style

    def child(self, step: str | int) -> Part | None:
        if self.kind == "list" and isinstance(step, int) and 0 <= step < len(self.children):
            return self.children[step]
        return next((child for child in self.children if child.key and child.key.data == step), None)

    def walk(self) -> Iterator[Part]:
        """Itself and all that it holds, keys too."""
        yield self
        for child in self.children:
            if child.key:
                yield child.key
            yield from child.walk()


@dataclass(frozen=True, slots=True)
class Tree:
    text: str
    root: Part
    anchors: dict[str, Part]
    alias_fault: str  # Why the aliases cannot be followed, if they cannot.

    def nearest(self, path: KeyPath) -> tuple[Part, KeyPath]:
        """The last part on a path that exists, and the rest of the path."""
        part = self.root
        for depth, step in enumerate(path):
            if part.kind == "alias":
                raise _shared(path[:depth], f"is the alias *{part.data.name}")
            child = part.child(step)
            if child is None:
                if path[depth + 1 :] and step in self.merged_keys(part):
                    raise _shared(path[: depth + 1], "comes from a << merge")
                return part, path[depth:]
            part = child
        return part, ()

    def at(self, path: KeyPath) -> Part:
        part, rest = self.nearest(path)
        if rest and rest[0] in self.merged_keys(part):
            raise _shared(path, "comes from a << merge")
        if rest:
            raise Problem("bad-edit", f"the file has no {describe(path)}", "reload, and try again")
        return part

    def merged_keys(self, part: Part, depth: int = 0) -> set[str]:
        """The keys that a mapping takes from others."""
        merge = part.child(MERGE) if part.kind == "mapping" and depth < limits.NESTING else None
        keys: set[str] = set()
        for source in () if merge is None else merge.children if merge.kind == "list" else (merge,):
            source = self.anchors.get(source.data.name, source) if source.kind == "alias" else source
            if source.kind == "mapping":
                keys |= {*source.data, *self.merged_keys(source, depth + 1)}
        return keys


def describe(path: KeyPath) -> str:
    """A path as a message shows it."""
    return f"'{'.'.join(map(str, path))}'" if path else "the file"


def _shared(path: KeyPath, reason: str) -> Problem:
    hint = "change it where it is written out, after its &"
    return Problem("bad-edit", f"{describe(path)} {reason}, so it is not written here", hint)


@lru_cache(maxsize=4)  # An edit parses its result, which the next edit starts from.
def tree_of(text: str) -> Tree:
    """The tree is shared between callers, and must not be changed."""
    try:
        return _TreeBuilder(text).build()
    except (yaml.YAMLError, UnicodeError) as fault:
        mark = getattr(fault, "problem_mark", None)
        where = f" at line {mark.line + 1}" if mark else ""
        raise Problem("yaml", f"the YAML cannot be read{where}", "mend it in a text editor") from None


def path_at(text: str, line: int, column: int, innermost: bool = False) -> KeyPath:
    """The path of the value whose Span starts here, or else of the smallest one round this place.

    In `- name: Ace`, the entry and its first key start together. That is the entry, unless `innermost`.
    """
    starts = [0, *(end.end() for end in YAML_LINE_END.finditer(text))]
    offset = starts[min(max(line, 1), len(starts)) - 1] + column
    part = tree_of(text if text.endswith("\n") else text + "\n").root
    path: KeyPath = ()
    while True:
        inside = (pair for pair in enumerate(part.children) if pair[1].entry_start <= offset <= pair[1].end)
        index, child = next(inside, (0, None))
        if child is None or (child.key is None and offset < child.start):
            return path
        part, path = child, (*path, child.key.data if child.key else index)
        if child.key is None and offset == child.start and not innermost:
            return path


class _TreeBuilder:
    def __init__(self, text: str) -> None:
        self._text = text
        self._events: Iterator[Any] = yaml.parse(with_ordinary_spaces(text), Loader=LOADER)
        self._anchors: dict[str, Part] = {}
        self._alias_fault = ""

    def build(self) -> Tree:
        starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
        documents = [self._part(next(self._events), 0, False) for _ in starts]
        documents = [document for document in documents if document.end > document.start]
        if len(documents) > 1:
            raise Problem("yaml", "the file holds a second document", "remove the --- line")
        end = len(self._text)
        root = documents[0] if documents else Part("text", end, end, "")
        root.entry_start = root.start
        return Tree(self._text, root, self._anchors, self._alias_fault)

    def _part(self, event: Any, depth: int, in_flow: bool) -> Part:
        start, end, kind = event.start_mark.index, event.end_mark.index, type(event)
        if kind is yaml.ScalarEvent:
            part = Part("text", start, end, event.value, event.style or "")
            if part.style in ("|", ">"):
                part.end = self._end_of_block_text(part)
        elif kind is yaml.AliasEvent:
            if event.anchor not in self._anchors:
                self._alias_fault = f"the alias *{event.anchor} needs &{event.anchor} above it"
            return Part("alias", start, end, Alias(event.anchor), entry_start=start, in_flow=in_flow)
        elif depth > limits.NESTING:
            raise Problem("limit", f"the file nests over {limits.NESTING} levels", "flatten it")
        elif kind is yaml.SequenceStartEvent:
            part = self._list(Part("list", start, end, [], "flow" if event.flow_style else ""), depth)
        else:
            part = self._mapping(Part("mapping", start, end, {}, "flow" if event.flow_style else ""), depth)
        part.entry_start, part.in_flow = start, in_flow
        if event.anchor:
            if event.anchor in self._anchors:
                self._alias_fault = f"&{event.anchor} is given twice"
            part.anchor, self._anchors[event.anchor] = event.anchor, part
        return part

    def _end_of_block_text(self, part: Part) -> int:
        """The parser's end lies after the empty lines that follow. Only |+ makes those part of the text."""
        spelled = self._text[part.start : part.end]
        if part.data.endswith("\n\n"):
            return part.start + len(spelled.removesuffix("\n"))
        return line_end(self._text, part.start + len(spelled.rstrip(" \n")))

    def _list(self, part: Part, depth: int) -> Part:
        children: list[Part] = []
        while type(event := next(self._events)) is not yaml.SequenceEndEvent:
            child = self._part(event, depth + 1, bool(part.style))
            if not part.style:
                before_dash = UP_TO_DASH.match(self._text, children[-1].end if children else part.start)
                child.entry_start = before_dash.end() if before_dash else child.start
                if child.start == child.end:
                    self._place_empty(child, child.entry_start + 1)
            children.append(child)
        part.data = [child.data for child in children]
        return self._closed(part, children, event)

    def _mapping(self, part: Part, depth: int) -> Part:
        children: list[Part] = []
        in_flow = bool(part.style)
        while type(event := next(self._events)) is not yaml.MappingEndEvent:
            key = self._part(event, depth + 1, in_flow)
            if key.kind != "text":
                raise Problem("yaml", "a key is not text", "a value that starts with {{ needs quotes")
            child = self._part(next(self._events), depth + 1, in_flow)
            child.key, child.entry_start = key, key.start
            if child.start == child.end:
                colon = COLON.match(self._text, key.end)
                self._place_empty(child, colon.end() if colon else key.end)
            children.append(child)
            part.data.setdefault(key.data, child.data)
        return self._closed(part, children, event)

    def _place_empty(self, part: Part, offset: int) -> None:
        """An empty value lies just after its colon or dash, unless pnp takes the comment for a colour."""
        part.start = part.end = offset
        if color := BARE_COLOR.fullmatch(self._text, offset, line_end(self._text, offset)):
            part.data, part.start, part.end = color[1], color.start(1), color.end(1)

    def _closed(self, part: Part, children: list[Part], event: Any) -> Part:
        has_bracket = event.end_mark.index > event.start_mark.index and part.style
        part.children, part.end = tuple(children), event.end_mark.index if has_bracket else children[-1].end
        return part


def line_start(text: str, offset: int) -> int:
    return text.rfind("\n", 0, offset) + 1


def line_end(text: str, offset: int) -> int:
    end = text.find("\n", offset)
    return len(text) if end < 0 else end


def column_of(text: str, offset: int) -> int:
    return offset - line_start(text, offset)
