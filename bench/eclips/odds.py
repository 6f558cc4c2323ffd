"""Exact chances for a pool of cores."""

from functools import cache

from .rules import Core

Steps = list[tuple[int, float]]  # So many FLOPS gain so much more.


@cache
def chances(cores: tuple[Core, ...]) -> tuple[float, ...]:
    """The chance of at least 0, 1, 2, … FLOPS, up to the most that the cores can roll."""
    if not cores:
        return (1.0,)
    rest, faces = chances(cores[1:]), cores[0].faces
    result = [0.0] * (len(rest) + max(face.flops for face in faces))
    for face in faces:
        for total, chance in enumerate((1.0,) * face.flops + rest):
            result[total] += chance / len(faces)
    return tuple(result)


def expected(steps: Steps, flops: int, cores: tuple[Core, ...] = ()) -> float:
    """The mean gain from `flops` that are sure, and `cores` that are still to be rolled."""
    at_least = chances(cores)
    total = 0.0
    for needed, gain in steps:
        if needed <= flops:
            total += gain
        elif needed - flops < len(at_least):
            total += gain * at_least[needed - flops]
    return total
