"""`where:` keeps some of a component's items."""

from __future__ import annotations

from pnp.model.diagnostics import AlreadyReported, Problem
from pnp.model.keys import text_of
from pnp.model.source import Node
from pnp.resolve.items import Draft
from pnp.resolve.values import Resolver

HINT = "write a test of an item's fields, like where: item.set != 'promo'"


def kept_drafts(drafts: list[Draft], where: Node, resolver: Resolver) -> list[Draft]:
    """Those for which the expression is true. Raises AlreadyReported if it fails for any."""
    report, kept = resolver.report, []
    if not isinstance(where.value, str):
        report.error("wrong-type", "where: needs one expression", where.span, HINT)
        raise AlreadyReported
    if not (source := text_of(where, "where").strip()):
        return drafts
    for draft in drafts:
        try:
            if resolver.evaluator.expression(source, draft.scope):
                kept.append(draft)
        except Problem as problem:
            message, hint = problem.message, problem.hint or HINT
            if problem.code == "undefined" and (name := _bare_field(message, draft)):
                hint = f"write item.{name}"
            elif problem.code != "undefined":
                message += f" (for the item at {draft.record.span})"
            report.error(problem.code, message, problem.span or where.span, hint)
            raise AlreadyReported from None
    return kept


def _bare_field(message: str, draft: Draft) -> str:
    """The field that a message names, if it was written without `item.`."""
    return next((name for name in draft.record if message.startswith(f"'{name}' ")), "")
