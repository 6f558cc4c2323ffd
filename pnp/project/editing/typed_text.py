"""Keeps typed text from being taken for an expression."""

from __future__ import annotations

import re

from pnp.expr.evaluator import has_expression

OPENING = re.compile(r"\{[{%#]")
ESCAPED_OPENING = re.compile(r"\{\{ '(\{[{%#])' \}\}")


def escaped(text: str) -> str:
    """What a YAML value must hold to print this text."""
    return OPENING.sub(r"{{ '\g<0>' }}", text) if has_expression(text) else text


def is_computed(source: str) -> bool:
    """Whether it has any expression but those that `escaped` writes."""
    return has_expression(source) and escaped(ESCAPED_OPENING.sub(r"\1", source)) != source


def as_typed(source: str) -> str:
    """The reverse of `escaped`. A computed value stays as it is."""
    return source if is_computed(source) else ESCAPED_OPENING.sub(r"\1", source)
