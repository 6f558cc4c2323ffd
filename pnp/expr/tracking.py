"""Works out an expression once for all the scopes in which it reads the same values.

A layout asks the same questions of card after card, and most have few different answers. A `Frame` is a
scope that notes which of its names an expression reads. A `Memo` keeps each result under those answers.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction
from typing import Any, Generic, NoReturn, TypeVar

from jinja2.utils import Namespace

from pnp.model.diagnostics import AlreadyReported
from pnp.model.formatted import FormattedText
from pnp.model.reads import ReadLog, Reads
from pnp.model.records import ItemRecord
from pnp.model.scalars import CellText, FieldText

T = TypeVar("T")
ABSENT = object()
MOST_RESULTS = 256  # For one expression. Past that it is probably different for every item.
SHORT_LIST = 8
SIMPLE = frozenset([str, CellText, FieldText, int, bool])
MAPPING_METHODS = ("items", "keys", "values", "get")
Question = tuple[str, str]  # A name, and the field of it that is read, if only one is.


class Outcome(Generic[T]):
    """A value, with what was read from the game to get it. Equal tokens mean that either will do."""

    __slots__ = ("reads", "reusable", "token", "value")

    def __init__(self, value: T, reads: Reads, reusable: bool) -> None:
        self.value, self.reads, self.reusable = value, reads, reusable
        self.token: Hashable = None


class Deferred:
    """A name whose value is worked out when it is first read."""

    __slots__ = ("compute", "outcome")

    def __init__(self, compute: Callable[[], Outcome[Any]]) -> None:
        self.compute = compute
        self.outcome: Outcome[Any] | None = None

    def settled(self) -> Outcome[Any]:
        try:
            outcome = self.outcome = self.compute()
        except AlreadyReported:
            self.compute = _fail_again  # So that the fault is reported once.
            raise
        if outcome.token is None:
            outcome.token = token_of(outcome.value), outcome.reads
        return outcome


def _fail_again() -> NoReturn:
    raise AlreadyReported


def derived(value: Any, reads: Reads) -> Deferred:
    """A name for a value that is known already. Whatever reads it has read `reads` too."""
    return Deferred(lambda: Outcome(value, reads, reusable=True))


class Trace:
    """The questions that one evaluation has asked so far, with their answers."""

    __slots__ = ("answers", "reusable")

    def __init__(self) -> None:
        self.answers: dict[Question, Hashable] = {}
        self.reusable = True


class Tracker:
    """What the frames of one drawing share."""

    __slots__ = ("game", "log", "trace")

    def __init__(self, game: Mapping[str, Any], log: ReadLog) -> None:
        self.game, self.log = game, log  # The game's names never change, so they are no questions.
        self.trace: Trace | None = None


class Frame(Mapping[str, Any]):
    """A layout's names, in front of the game's."""

    __slots__ = ("names", "tracker")

    def __init__(self, names: dict[str, Any], tracker: Tracker) -> None:
        self.names, self.tracker = names, tracker

    def with_names(self, names: Mapping[str, Any]) -> Frame:
        return Frame({**self.names, **names}, self.tracker)

    def find(self, name: str, field: str = "") -> Any:
        """The name's value, or ABSENT. `field` promises that nothing else of it will be read."""
        tracker, value = self.tracker, self.names.get(name, ABSENT)
        if type(value) is Deferred:
            outcome = value.outcome or value.settled()
            tracker.log.current |= outcome.reads
            if tracker.trace and not outcome.reusable:
                tracker.trace.reusable = False
            value = outcome.value
        if tracker.trace and (name, field) not in tracker.trace.answers:
            tracker.trace.answers[name, field] = self.answer(name, field)
        if value is ABSENT and name in tracker.game:
            return tracker.game[name]
        return value

    def answer(self, name: str, field: str) -> Hashable:
        value = self.names.get(name, ABSENT)
        if type(value) is Deferred:
            return (value.outcome or value.settled()).token
        if field and type(value) in (ItemRecord, dict):
            if field in value:
                return token_of(value[field])
            if field not in MAPPING_METHODS:
                return "no such field"
        return "no such name" if value is ABSENT else token_of(value)

    def __getitem__(self, name: str) -> Any:
        if (value := self.find(name)) is ABSENT:
            raise KeyError(name)
        return value

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and self.find(name) is not ABSENT

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*self.names, *self.tracker.game]))

    def __len__(self) -> int:
        return sum(1 for _ in self)


class _Fork:
    """The next question that an expression asks, and what follows from each answer."""

    __slots__ = ("branches", "field", "name")

    def __init__(self, question: Question) -> None:
        self.name, self.field = question
        self.branches: dict[Hashable, _Fork | Outcome[Any]] = {}


class Memo(Generic[T]):
    """The results of one expression."""

    __slots__ = ("_results", "_roots")

    def __init__(self) -> None:
        self._roots: dict[Hashable, _Fork | Outcome[T]] = {}
        self._results = 0

    def recall(self, frame: Frame, context: Hashable = None) -> Outcome[T] | None:
        """`context` is whatever else the result depends on."""
        step = self._roots.get(context)
        while isinstance(step, _Fork):
            step = step.branches.get(frame.answer(step.name, step.field))
        if step:
            frame.tracker.log.current |= step.reads
        return step

    def record(self, frame: Frame, compute: Callable[[], T], context: Hashable, reusable: bool) -> Outcome[T]:
        """Compute a result, and keep it. One that holds values still to be worked out is not `reusable`."""
        tracker, trace = frame.tracker, Trace()
        outer_trace, outer_reads = tracker.trace, tracker.log.begin()
        tracker.trace = trace
        try:
            value = compute()
        finally:
            tracker.trace, reads = outer_trace, tracker.log.end(outer_reads)
        # A namespace is the one value that an expression can change.
        outcome = Outcome(value, reads, reusable and trace.reusable and type(value) is not Namespace)
        if outcome.reusable and self._results < MOST_RESULTS:
            self._keep(context, trace, outcome)
        return outcome

    def _keep(self, context: Hashable, trace: Trace, outcome: Outcome[T]) -> None:
        branches, answer = self._roots, context
        for question, next_answer in trace.answers.items():
            fork = branches.setdefault(answer, _Fork(question))
            if not isinstance(fork, _Fork) or (fork.name, fork.field) != question:
                return
            branches, answer = fork.branches, next_answer
        branches[answer] = outcome
        self._results += 1


class _Itself:
    """Equal only for the very same object, which it keeps alive so that no other gets its id."""

    __slots__ = ("value",)

    def __init__(self, value: object) -> None:
        self.value = value

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Itself) and other.value is self.value

    def __hash__(self) -> int:
        return id(self.value)


def token_of(value: Any) -> Hashable:
    """Equal for two values only if no expression can tell them apart: 1 and +1 are equal, but print apart."""
    kind: object = type(value)
    if kind in SIMPLE:
        return kind, value
    if kind is FormattedText:
        return str.__str__(value), value.formats
    if isinstance(value, int | Fraction):
        return kind, value.numerator, value.denominator, token_of(getattr(value, "text", ""))
    if isinstance(value, tuple) and len(value) <= SHORT_LIST and not hasattr(value, "_fields"):
        return kind, *map(token_of, value)
    if isinstance(value, str) and not getattr(value, "__dict__", None):
        return kind, str.__str__(value)
    return _Itself(value)
