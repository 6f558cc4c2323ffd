"""The checks of several editions as one result."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from pnp.model.diagnostics import Diagnostic
from pnp.project.results import CheckResult


def joined_checks(results: Mapping[str, CheckResult]) -> CheckResult:
    """Each diagnostic once. One that only some editions have names them."""
    found_in: dict[Diagnostic, list[str]] = {}
    for name, result in results.items():
        for found in dict.fromkeys(result.diagnostics):
            found_in.setdefault(found, []).append(name)
    diagnostics = tuple(
        found
        if len(names) == len(results)
        else replace(found, message=f"in {', '.join(names)}: {found.message}")
        for found, names in found_in.items()
    )
    passed = {name: result.ok for name, result in results.items()}
    checks = sum(result.checks for result in results.values())
    return CheckResult(ok=all(passed.values()), diagnostics=diagnostics, checks=checks, editions=passed)
