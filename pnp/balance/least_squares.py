"""Ordinary least squares with a constant, for rows in which most terms are 0."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from pnp.model.scalars import Number

# A term is left out if the earlier ones explain all but this share of its variance.
DEPENDENT = 1e-9


class Solution(NamedTuple):
    constant: float
    weights: dict[int, float]  # By term. One that follows from earlier terms has none.
    errors: dict[int, float]  # The standard error of each weight.
    explained: float  # R squared.
    typical_error: float  # The standard deviation of what is left.


def solve(rows: Sequence[Mapping[int, Number]], targets: Sequence[Number], terms: int) -> Solution:
    """Each row has the values of its terms, which are numbered from 0. The targets must differ."""
    means, matrix = _covariances(rows, targets, terms)
    variances = [matrix[index][index] for index in range(terms + 1)]
    kept = []
    for term in range(terms):
        if matrix[term][term] > DEPENDENT * variances[term]:
            _sweep(matrix, term)
            kept.append(term)
    left = max(matrix[terms][terms], 0.0)
    noise = left / max(len(rows) - len(kept) - 1, 1)
    weights = {term: matrix[term][terms] for term in kept}
    errors = {term: sqrt(noise * abs(matrix[term][term])) for term in kept}
    constant = means[terms] - sum(weight * means[term] for term, weight in weights.items())
    explained = 1 - left / variances[terms] if variances[terms] else 1.0
    return Solution(constant, weights, errors, explained, sqrt(noise))


def _covariances(
    rows: Sequence[Mapping[int, Number]], targets: Sequence[Number], terms: int
) -> tuple[list[float], list[list[float]]]:
    """The means, and the sums of products about them, with the target last. The sums are exact."""
    size, count = terms + 1, len(rows)
    sums: list[Number] = [0] * size
    products: list[list[Number]] = [[0] * size for _ in range(size)]
    for row, target in zip(rows, targets, strict=True):
        values = [*row.items(), (terms, target)]
        for first, value in values:
            sums[first] += value
            for second, other in values:
                products[first][second] += value * other
    matrix = [
        [float(products[i][j] * count - sums[i] * sums[j]) / count for j in range(size)] for i in range(size)
    ]
    return [float(total) / count for total in sums], matrix


def _sweep(matrix: list[list[float]], term: int) -> None:
    """One step of Gauss-Jordan elimination in place, which takes the term into the fit."""
    pivot = matrix[term][term]
    scaled = matrix[term] = [value / pivot for value in matrix[term]]
    for index, row in enumerate(matrix):
        if index != term:
            factor = row[term]
            matrix[index] = [value - factor * step for value, step in zip(row, scaled, strict=True)]
            matrix[index][term] = -factor / pivot
    scaled[term] = 1 / pivot
