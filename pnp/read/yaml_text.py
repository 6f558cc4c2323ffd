"""YAML to nodes that keep their span and their text as typed, with hints for YAML's traps."""

from __future__ import annotations

import re

import yaml

from pnp.model import limits
from pnp.model.diagnostics import CommonCause, Problem, Report
from pnp.model.source import Node, Span

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
BARE_COLOR = re.compile(r"\s+(#(?:[0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8}))(\s+#.*|\s*)")
# Non-breaking spaces in an indent, or after a line's key: pasted from a web page, and never meant.
STRAY_SPACES = re.compile(r"^(?=.*\xa0)[ \xa0-]*(\w+:[ \xa0]*)?", re.MULTILINE)
QUOTE_EXPRESSION = 'a value that starts with {{ needs quotes: "{{ values.hand }}"'
SPACE_AFTER_COLON = "YAML needs a space after the colon, like name: Ace"
BRACES = "YAML takes these braces for a set of keys"
HINTS = (
    (r"^\s*\t", "indent with spaces, not tabs"),
    (r"^[\s-]*[A-Za-z_]+:[^\s/\\]", SPACE_AFTER_COLON),
    (r"^\s*```", "this line came along from a web page or a chat: delete it"),
    (r"[{\[][^\"']*\s#", "a # starts a comment: put text that holds one in quotes"),
    (r"[:-]\s+\{[{%]", QUOTE_EXPRESSION),
    (r"[:-]\s+[*@`%&!]", 'a value that starts with * @ ` % & or ! needs quotes: "**Bold** text"'),
    (r'"[^"]*\\', "between double quotes a backslash is special: use single quotes, or a forward slash"),
    (r":\s+:\w|^[^{\"']*:\s[^{\"']*:(\s|$)", "text that holds a colon needs quotes around it"),
    (r"^[^{]*:\s[^{\"']\S*\s.*['\"].*: ", "a value that holds ': ' needs quotes around all of it"),
    (r"\{.*\{\{", "inside { } or [ ], a value with {{ … }} needs quotes"),
)


def parse_yaml(source: Node, report: Report, nulls: bool = False) -> Node:
    """With `nulls`, a field that is null or ~ is empty, as programs mean it."""
    assert isinstance(source.value, str)
    try:
        return _Builder(source.span, report, nulls).build(with_ordinary_spaces(source.value))
    except yaml.YAMLError as fault:
        raise _explained(fault, source) from None


def with_ordinary_spaces(text: str) -> str:
    if "\xa0" not in text:
        return text
    return STRAY_SPACES.sub(lambda spaces: spaces[0].replace("\xa0", " "), text)


def _explained(fault: yaml.YAMLError, source: Node) -> Problem:
    file = source.span.file
    if isinstance(fault, yaml.MarkedYAMLError):
        marks = [mark for mark in (fault.problem_mark, fault.context_mark) if mark]
        spans = [Span(file, min(mark.line + 1, len(file.lines))) for mark in marks]
        reason = fault.problem or "it is not YAML"
        if (
            "flow" in str(fault.context)
            or "quoted" in str(fault.context)
            or "simple key" in str(fault.context)
        ):
            spans.reverse()  # What was left open matters more than where that was noticed.
    else:
        lines = (n for n, line in enumerate(file.lines, 1) if re.search(r"[\0-\x08\x0b-\x1f\x7f-\x9f]", line))
        spans, reason = [Span(file, next(lines, 1))], "it holds a control character"
    message = f"{file.name} cannot be read: {reason}"
    for span in spans:
        for pattern, hint in HINTS:
            if re.search(pattern, file.lines[span.line - 1][:500]):
                return Problem("yaml", message, hint, span)
    hint = "check the indentation here, and that each quote and bracket is closed"
    return Problem("yaml", message, hint, spans[0] if spans else source.span)


class _Builder:
    """Builds from the parser's events, so that no tag runs and no depth overflows a stack."""

    def __init__(self, start: Span, report: Report, nulls: bool) -> None:
        self._file, self._report, self._nulls = start.file, report, nulls
        self._unused: dict[str, Span] = {}  # Anchors on plain text that no alias has named.
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._size = 0
        self._last = start  # The latest value or bracket that was read.

    def build(self, text: str) -> Node:
        self._events = yaml.parse(text, Loader=LOADER)
        documents = [
            self._node(next(self._events), 0)
            for event in self._events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        documents = [document for document in documents if document.value != ""]
        for anchor, span in self._unused.items():
            message = f"YAML takes &{anchor} for a label, so it will not print"
            self._report.warning("yaml-anchor", message, span, "put text that starts with & in quotes")
        if len(documents) > 1:
            raise Problem("yaml", "a second document starts here", "remove the --- line", documents[1].span)
        return documents[0] if documents else Node("", Span(self._file, 1))

    def _node(self, event: yaml.Event, depth: int) -> Node:
        assert isinstance(event, yaml.NodeEvent) and event.start_mark and event.end_mark
        start, end, size_before = event.start_mark, event.end_mark, self._size
        span = Span(self._file, start.line + 1, start.column, end.line + 1, end.column)
        self._size += 1
        if depth > limits.NESTING:
            raise Problem("limit", f"the file nests over {limits.NESTING} levels", "flatten it", span)
        if self._size > limits.YAML_VALUES:
            raise Problem("limit", f"the file has over {limits.YAML_VALUES:,} values", "split it", span)
        if isinstance(event, yaml.AliasEvent):
            self._last = span
            return self._alias(str(event.anchor), span)
        if tag := getattr(event, "tag", None):
            raise Problem(
                "yaml", f"YAML takes '{tag}' for a tag", "put text that starts with ! in quotes", span
            )
        if isinstance(event, yaml.ScalarEvent):
            node = Node(event.value if event.style else self._plain(event, span), span)
            self._last = span
        elif isinstance(event, yaml.SequenceStartEvent):
            entries = []
            while not isinstance(child := next(self._events), yaml.SequenceEndEvent):
                entries.append(self._node(child, depth + 1))
            self._close(child)
            node = Node(tuple(entries), span.to(self._last))
        else:
            assert isinstance(event, yaml.MappingStartEvent)
            node = Node(self._mapping(depth + 1, bool(event.flow_style)), span.to(self._last))
        if event.anchor:
            self._anchors[event.anchor] = node, self._size - size_before
            if isinstance(event, yaml.ScalarEvent) and not event.style:
                self._unused[event.anchor] = span
        return node

    def _close(self, event: yaml.Event) -> None:
        """A closing bracket belongs to its list or mapping. One without brackets ends with its last value."""
        assert event.start_mark and event.end_mark
        if event.end_mark.index > event.start_mark.index:
            line, column = event.end_mark.line + 1, event.end_mark.column
            self._last = Span(self._file, line, column - 1, line, column)

    def _alias(self, name: str, span: Span) -> Node:
        if name not in self._anchors:
            hint = 'a value that starts with * needs quotes: "*Italic* text"'
            raise Problem("yaml", f"YAML takes *{name} for an alias, and has no &{name}", hint, span)
        node, size = self._anchors[name]
        self._unused.pop(name, None)
        self._size += size
        if self._size > limits.YAML_VALUES:
            message = f"aliases expand to over {limits.YAML_VALUES:,} values"
            raise Problem("limit", message, "use count: for copies", span)
        return node

    def _plain(self, event: yaml.ScalarEvent, span: Span) -> str:
        """Unquoted text, where a # that was meant as text starts a comment."""
        assert event.end_mark
        lines = self._file.lines
        rest = lines[event.end_mark.line][event.end_mark.column :] if event.end_mark.line < len(lines) else ""
        if "#" in rest:
            if not event.value and (color := BARE_COLOR.fullmatch(rest)):
                return color[1]
            if re.match(r"\s+#\d", rest):
                message = f"YAML takes '{rest.strip()}' for a comment, so it will not print"
                self._report.warning("yaml-comment", message, span, "quote the text, or put a space after #")
        return "" if self._nulls and event.value in ("null", "~") else str(event.value)

    def _mapping(self, depth: int, in_flow: bool) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        while not isinstance(key_event := next(self._events), yaml.MappingEndEvent):
            key = self._node(key_event, depth)
            if not isinstance(key.value, str):
                raise Problem("yaml", BRACES, QUOTE_EXPRESSION, key.span)
            value = self._node(next(self._events), depth)
            if key.value == "<<":
                for source in value.value if isinstance(value.value, tuple) else [value]:
                    if not isinstance(source.value, dict):
                        raise Problem("yaml", "<< needs a set of keys", "write <<: *name", key.span)
                    merged = {**source.value, **merged}
            elif in_flow and value.value == "" and not self._colon_follows(key_event):
                if re.search(r"[:-]\s+\{[{%]", key.span.excerpt):
                    raise Problem("yaml", BRACES, QUOTE_EXPRESSION, key.span)
                message = f"'{key.value}' has no value: a comma ends the text before it"
                hint = "inside { }, quote text that holds a comma"
                if re.match(r"\w+:\S", key.value):
                    message, hint = f"'{key.value}' has no space after its colon", SPACE_AFTER_COLON
                self._report.error("yaml", message, key.span, hint)
            elif key.value in entries:
                hint = f"it is also on line {entries[key.value].span.line}; keep one, or rename the other"
                message, common = f"'{key.value}' is given twice", CommonCause((self._file, key.value))
                self._report.add("error", "repeated-key", message, key.span, hint, None, key.span, common)
            else:
                entries[key.value] = Node(value.value, key.span.to(self._last))
        self._close(key_event)
        return {**merged, **entries}

    def _colon_follows(self, event: yaml.Event) -> bool:
        assert event.end_mark
        return self._file.lines[event.end_mark.line][event.end_mark.column :].lstrip().startswith(":")
