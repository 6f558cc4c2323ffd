"""Changes one value in YAML text, and keeps its comments and its shape."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence

import yaml


def with_value(text: str, path: Sequence[str], value: str) -> str | None:
    """None if the path leads nowhere, or to something that is not written on one line."""
    try:
        node = yaml.compose(text, yaml.SafeLoader)
    except yaml.YAMLError:
        return None
    for step in path:
        if isinstance(node, yaml.MappingNode):
            node = {str(key.value): child for key, child in node.value}.get(step)
        elif isinstance(node, yaml.SequenceNode):
            node = {str(index): child for index, child in enumerate(node.value)}.get(step)
        else:
            return None
    if node is None or node.start_mark.line != node.end_mark.line or text[node.start_mark.index :][:1] == "&":
        return None
    as_typed = re.fullmatch(r"[+-]?[\w.]+( [\w.]+)*|\[.*\]|\{[^{%].*\}", value)
    written = value if as_typed else json.dumps(value, ensure_ascii=False)
    start, end = node.start_mark.index, node.end_mark.index
    return text[:start] + (" " if start == end else "") + written + text[end:]
