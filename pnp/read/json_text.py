"""JSON to nodes that keep their line, and their numbers as typed."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Iterator

from pnp.model import limits
from pnp.model.diagnostics import Problem, Report
from pnp.model.source import Node, Place

# Python's parser gives no positions, so it only judges the text, and these tokens then build the nodes.
TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[^\s,:"\[\]{}]+|[\[\]{}\n]')
HINTS = (
    (r",\s*[\]}]?\s*$", "remove the comma before the closing bracket"),
    (r"(//|/\*|#)[^\n]*$", "JSON has no comments: remove it"),
    (r"'$", "JSON takes double quotes, not single ones"),
    (r"}\s*{$", "put [ and ] round the entries, and a comma between each two"),
)
Token = tuple[str, Place]


def parse_json(source: Node, report: Report) -> Node:
    text, file = str(source.value), source.place.file
    if len(text) > limits.YAML_VALUES and text.count(",") > limits.YAML_VALUES:
        raise Problem(
            "limit", f"{file.name} has over {limits.YAML_VALUES:,} values", "split it", source.place
        )
    try:
        json.loads(text, strict=False, parse_int=len, parse_float=len, object_pairs_hook=len)
    except json.JSONDecodeError as fault:
        before = text[max(fault.pos - 200, 0) : fault.pos + 1]
        hints = (
            hint for pattern, hint in HINTS if re.search(pattern, before) or re.search(pattern, before + "/")
        )
        hint = next(hints, "check the commas here, and that each quote and bracket is closed")
        raise Problem(
            "json", f"{file.name} cannot be read: {fault.msg}", hint, Place(file, fault.lineno)
        ) from None
    except RecursionError:
        raise _too_deep(source.place) from None
    tokens = _tokens(text, source.place)
    return _node(next(tokens), tokens, 0, report)


def _too_deep(place: Place) -> Problem:
    return Problem("limit", f"the file nests over {limits.NESTING} levels", "flatten it", place)


def _tokens(text: str, place: Place) -> Iterator[Token]:
    for token in TOKEN.finditer(text):
        if token[0] != "\n":
            yield token[0], place
        if lines := token[0].count("\n"):
            place = Place(place.file, place.line + lines)


def _string(token: str) -> str:
    text = json.loads(token, strict=False).replace("\r\n", "\n")
    return unicodedata.normalize("NFC", text.encode(errors="replace").decode())


def _node(token: Token, tokens: Iterator[Token], depth: int, report: Report) -> Node:
    text, place = token
    if depth > limits.NESTING:
        raise _too_deep(place)
    if text == "[":
        entries = []
        while (token := next(tokens))[0] != "]":
            entries.append(_node(token, tokens, depth + 1, report))
        return Node(tuple(entries), place, True)
    if text == "{":
        fields: dict[str, Node] = {}
        while (token := next(tokens))[0] != "}":
            key = _string(token[0])
            if key in fields:
                hint = f"it is also on line {fields[key].place.line}; keep one, or rename the other"
                report.error("repeated-key", f"'{key}' is given twice", token[1], hint)
            fields[key] = _node(next(tokens), tokens, depth + 1, report)._replace(place=token[1])
        return Node(fields, place, True)
    return Node(_string(text).strip() if text[0] == '"' else "" if text == "null" else text, place, True)
