"""Tells a caller how far a long job has come."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[str, int, int], None]  # What is being done, how many are done, and of how many.


def no_progress(label: str, done: int, total: int) -> None:
    """Stands in for `Progress` where nobody watches."""


def with_progress(entries: Sequence[T], label: str, progress: Progress | None) -> Iterator[T]:
    for index, entry in enumerate(entries):
        if progress:
            progress(label, index, len(entries))
        yield entry
