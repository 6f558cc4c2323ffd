"""The game's own checks, and its errata."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from pnp.document.compiled import Compiled
from pnp.expr.explain import explain
from pnp.expr.scope import Scope
from pnp.model.diagnostics import AlreadyReported, Problem
from pnp.model.game import Check
from pnp.model.records import ItemRecord, Record
from pnp.model.scalars import as_list, quoted, show
from pnp.model.source import Span
from pnp.text.markup import unmarked


def run_own_checks(compiled: Compiled) -> bool:
    """Returns whether all of them could be worked out."""
    all_ran = True
    for check in compiled.game.checks:
        try:
            _report(check, list(_failures(check, compiled)), compiled)
        except Problem as problem:
            message = f"{check.name}: {problem.message}"
            compiled.report.error(problem.code, message, problem.span or check.span, problem.hint)
            all_ran = False
        except AlreadyReported:
            all_ran = False
    return all_ran


def _failures(check: Check, compiled: Compiled) -> Iterator[tuple[str, Span]]:
    evaluator = compiled.world.evaluator
    entries = as_list(evaluator.expression(check.each, compiled.world.scope)) if check.each else (None,)
    entries = tuple(e for e in entries if not isinstance(e, ItemRecord) or e.cells["count"] != 0)  # Left out.
    if not entries:
        message = f"{check.name}: '{check.each}' matches nothing, so nothing was checked"
        compiled.report.warning("empty-check", message, check.span, "correct its each:, or remove the check")
        raise AlreadyReported
    for entry in entries:
        scope = Scope({"item": entry}, compiled.world.scope) if check.each else compiled.world.scope
        span = entry.span if isinstance(entry, Record) and entry.span else check.span
        name = show(entry["name"]) if isinstance(entry, Mapping) and "name" in entry else quoted(entry)
        who = f"for {name}, " if check.each else ""
        try:
            verdict = evaluator.expression(check.expect, scope)
        except AlreadyReported:
            if check.known or not check.each:
                raise
            continue
        except Problem as problem:
            # Data of the wrong type, such as an empty cost, is the item's fault and not the check's.
            if not check.each or problem.code != "wrong-type":
                raise
            yield f"{who}{explain(check.expect, scope, evaluator)} ({problem.message})", span
            continue
        if verdict and isinstance(verdict, tuple | Mapping) and not check.each:
            message = f"it gives {quoted(verdict)}, and not yes or no"
            raise Problem("wrong-type", message, "compare it with something, like spells.count > 0")
        if not verdict:
            yield f"{who}{explain(check.expect, scope, evaluator)}", span


def _report(check: Check, failures: list[tuple[str, Span]], compiled: Compiled) -> None:
    report = compiled.report
    if check.known and not failures:
        message = f"{check.name}: this passes, but is marked as a known failure"
        report.warning("known-passes", message, check.span, "remove its known:")
    elif check.known:
        facts = "; ".join(fact for fact, _ in failures[:5]) + ("; …" if len(failures) > 5 else "")
        report.note("known-failure", f"{check.name}: {facts}", check.span, f"known: {check.known}")
    else:
        for facts, span in failures:
            where = "" if span == check.span else f" at {check.span}"
            hint = check.hint or f"the check{where} expects {check.expect}"
            report.error("check-failed", f"{check.name}: {facts}", span, hint)


def list_errata(compiled: Compiled) -> None:
    for erratum in compiled.game.errata:
        compiled.report.note("erratum", unmarked(f"{erratum.issue} → {erratum.ruling}"), erratum.span)
