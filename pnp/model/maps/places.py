"""Places, and the routes between them. Faults go into a list, so that one run finds them all."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from pnp.model.diagnostics import Problem, suggest
from pnp.model.records import Record
from pnp.model.scalars import as_flag, quoted, show
from pnp.model.source import Span

Fields = Mapping[str, Any]
MOST_FAULTS = 20  # Each may search all names for a suggestion.


class TableRow(Record):
    """A row of a table. It knows the others, so that a part of a map is still a part of that map."""

    table: Sequence[TableRow] = ()


class Route(NamedTuple):
    start: str
    end: str
    row: Fields
    is_one_way: bool


def span_of(row: object) -> Span | None:
    return row.span if isinstance(row, Record) else None


def text_in(row: Fields, field: str) -> str:
    return show(row.get(field)).strip()


def as_name(value: Any) -> str:
    """Spaces of any kind and number count as one, since nobody can see the difference in a sheet."""
    return " ".join(show(value).split())


def whole_of(rows: Sequence[Any]) -> Sequence[Any]:
    """The table that all these rows come from, or else just them."""
    table = getattr(rows[0], "table", ()) if rows else ()
    return table if table and all(getattr(row, "table", ()) is table for row in rows) else rows


@contextmanager
def noting(faults: list[Problem], row: object) -> Iterator[None]:
    """Puts a Problem in the block on the list, at the row, and carries on after the block."""
    try:
        yield
    except Problem as problem:
        problem.span = problem.span or span_of(row)
        faults.append(problem)


def until_too_many(rows: Iterable[Any], faults: list[Problem]) -> Iterator[Any]:
    for row in rows:
        if len(faults) >= MOST_FAULTS:
            return
        yield row


def twice(what: str, first: object) -> Problem:
    where = f", first at {span_of(first)}" if span_of(first) else ""
    return Problem("bad-map", f"{what} is given twice{where}", "change or remove one of the two")


def unknown_place(name: str, known: Iterable[str], what: str = "place") -> Problem:
    return Problem("unknown-place", f"there is no {what} {quoted(name)}", suggest(name, known))


def places_by_name(rows: Sequence[Any], faults: list[Problem]) -> dict[str, Fields]:
    places: dict[str, Fields] = {}
    for row in until_too_many(rows, faults):
        with noting(faults, row):
            place = row if isinstance(row, Mapping) else Record({"name": row})
            if not (name := as_name(place.get("name"))):
                raise Problem("bad-map", "this place has no name", "give it a name, for routes to refer to")
            if name in places:
                raise twice(f"the place '{name}'", places[name])
            places[name] = place
    return places


def routes_among(rows: Sequence[Any], places: Mapping[str, Any], faults: list[Problem]) -> list[Route]:
    """A route is a row with `from` and `to`, or just the two names."""
    routes = []
    for given in until_too_many(rows, faults):
        with noting(faults, given):
            is_pair = isinstance(given, tuple) and len(given) == 2
            row = {"from": given[0], "to": given[1]} if is_pair else given
            if not isinstance(row, Mapping) or not (text_in(row, "from") and text_in(row, "to")):
                hint = "write it like {from: Oakby, to: Port Ash}"
                raise Problem("bad-map", "this route does not name both of its ends", hint)
            start, end = as_name(row["from"]), as_name(row["to"])
            for name in (start, end):
                if name not in places:
                    raise unknown_place(name, places)
            if start == end:
                raise Problem("bad-map", f"this route leads from '{start}' to itself", "change one end")
            routes.append(Route(start, end, row, as_flag(row.get("one_way", ""))))
    return routes
