"""Bounds the work of one question about chances."""

from __future__ import annotations

from pnp.model import limits
from pnp.model.diagnostics import Problem


def pool_too_large() -> Problem:
    most = f"{limits.POOL_DICE:,} dice and {limits.POOL_TOTALS:,} totals"
    return Problem("limit", "the pool is too large", f"a pool may have {most}")


def require_printable(bits: int) -> None:
    """Refuse a number of ways that has so many bits."""
    if bits > limits.NUMBER_BITS:
        message = f"the exact chances need numbers of over {limits.NUMBER_BITS:,} bits"
        raise Problem("limit", message, "take fewer dice or cards, or explode less deep, like d6!2")


class Effort:
    """Counts steps before they are taken, so that the same question is refused on every computer."""

    def __init__(self, hint: str) -> None:
        self.steps = 0
        self._hint = hint

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > limits.ODDS_STEPS:
            message = f"the exact chances take over {limits.ODDS_STEPS:,} steps to count"
            raise Problem("limit", message, self._hint)


def product_steps(first_bits: int, second_bits: int) -> int:
    """The steps that it takes to multiply two numbers of these lengths, and add the result to another."""
    return 1 + (first_bits + second_bits) // 2_000 + first_bits * second_bits // 200_000
