"""JSON to nodes that keep their span, and their numbers as typed."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Iterator

from pnp.model import limits
from pnp.model.diagnostics import Problem, Report
from pnp.model.source import Node, Span

# Python's parser gives no positions, so it only judges the text, and these tokens then build the nodes.
TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[^\s,:"\[\]{}]+|[\[\]{}\n]')
HINTS = (
    (r"`$", "this line came along from a web page or a chat: delete it"),
    (r",\s*[\]}]?\s*$", "remove the comma before the closing bracket"),
    (r"(//|/\*|#)[^\n]*$", "JSON has no comments: remove it"),
    (r"'$", "JSON takes double quotes, not single ones"),
    (r"}\s*{$", "put [ and ] round the entries, and a comma between each two"),
)
Token = tuple[str, Span]


def parse_json(source: Node, report: Report) -> Node:
    text, file = str(source.value), source.span.file
    if not text.strip():
        return source._replace(value="")
    if len(text) > limits.YAML_VALUES and text.count(",") > limits.YAML_VALUES:
        raise Problem("limit", f"{file.name} has over {limits.YAML_VALUES:,} values", "split it", source.span)
    try:
        json.loads(text, strict=False, parse_int=len, parse_float=len, object_pairs_hook=len)
    except json.JSONDecodeError as fault:
        before = text[max(fault.pos - 200, 0) : fault.pos + 1]
        hints = (
            hint for pattern, hint in HINTS if re.search(pattern, before) or re.search(pattern, before + "/")
        )
        hint = next(hints, "check the commas here, and that each quote and bracket is closed")
        raise Problem(
            "json", f"{file.name} cannot be read: {fault.msg}", hint, Span(file, fault.lineno)
        ) from None
    except RecursionError:
        raise _too_deep(source.span) from None
    tokens = _tokens(text, source.span)
    return _node(next(tokens), tokens, 0, report)


def _too_deep(span: Span) -> Problem:
    return Problem("limit", f"the file nests over {limits.NESTING} levels", "flatten it", span)


def _tokens(text: str, start: Span) -> Iterator[Token]:
    line, line_start = start.line, 0
    for token in TOKEN.finditer(text):
        first_line, column = line, token.start() - line_start
        if "\n" in token[0]:
            line, line_start = line + token[0].count("\n"), token.start() + token[0].rindex("\n") + 1
        if token[0] != "\n":
            yield token[0], Span(start.file, first_line, column, line, token.end() - line_start)


def _string(token: str) -> str:
    if token.isascii() and "\\" not in token:
        return token[1:-1]  # Most strings, for which decoding would take longer than all else.
    text = json.loads(token, strict=False).replace("\r\n", "\n")
    return unicodedata.normalize("NFC", text.encode(errors="replace").decode())


def _node(token: Token, tokens: Iterator[Token], depth: int, report: Report) -> Node:
    text, span = token
    if depth > limits.NESTING:
        raise _too_deep(span)
    if text == "[":
        entries = []
        while (token := next(tokens))[0] != "]":
            entries.append(_node(token, tokens, depth + 1, report))
        return Node(tuple(entries), span.to(token[1]), True)
    if text == "{":
        fields: dict[str, Node] = {}
        while (token := next(tokens))[0] != "}":
            key = _string(token[0])
            if key in fields:
                hint = f"it is also on line {fields[key].span.line}; keep one, or rename the other"
                report.error("repeated-key", f"'{key}' is given twice", token[1], hint)
            value = _node(next(tokens), tokens, depth + 1, report)
            fields[key] = value._replace(span=token[1].to(value.span))
        return Node(fields, span.to(token[1]), True)
    return Node(_string(text).strip() if text[0] == '"' else "" if text == "null" else text, span, True)
