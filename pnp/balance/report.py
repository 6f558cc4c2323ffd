"""Puts a deck's figures into words and panels, once for the terminal, the PDF and the editor."""

from __future__ import annotations

from collections.abc import Iterator

from pnp.balance.cost_report import cost_section
from pnp.balance.figures import DeckStats, Figures
from pnp.balance.moves import Move, moves_between
from pnp.balance.panels import Bars, DeckReport, Listing, Section
from pnp.balance.tallies import EMPTY, CrossTable, Tally
from pnp.balance.wording import counted, decimal, signed, value_label
from pnp.model.scalars import show

MOST_BARS, MOST_CURVE_BARS, MOST_ROWS, MOST_COLUMNS, MOST_MOVES = 12, 28, 24, 14, 60
LONGEST_COLUMN_LABEL = 5


def deck_report(deck: DeckStats, since: str = "") -> DeckReport:
    now = deck.now
    sections = [_moved(deck, deck.before, since)] if deck.before else []
    if now.tallies:
        ordered = sorted(now.tallies, key=lambda t: (t.field != deck.plan.cost, t.field.kind != "number"))
        panels: list[Bars | Listing] = [_bars(tally) for tally in ordered]
        sections.append(Section("Counts", [], [*panels, *([_table(now.table)] if now.table else [])]))
    elif now.cards:
        sections.append(Section("Counts", ["No field holds a number or a category."], []))
    if deck.plan.cost and now.costs:
        sections.append(cost_section(deck.plan.cost, now.costs, deck))
    subtitle = f"{counted(now.copies, 'copy', 'copies')} of {counted(len(now.cards), 'item')}"
    return DeckReport(deck.title, subtitle, sections)


def _bars(tally: Tally) -> Bars:
    is_number, note = tally.field.kind == "number", ""
    bars = [(value_label(value), copies) for value, copies in tally.counts.items()]
    most = MOST_CURVE_BARS if is_number else MOST_BARS
    if len(bars) > most:
        rest = bars[most - 1 :]
        bars = [*bars[: most - 1], (f"({len(rest)} others)", sum(copies for _, copies in rest))]
    if tally.summary:
        note = f"mean {show(tally.summary.mean)}, median {show(tally.summary.median)}"
        note += "; a letter counts as 1" if tally.field.spelling == "symbols" else ""
    elif tally.field.kind == "list":
        note = "a card counts under each of its entries"
    is_short = all(len(value) <= LONGEST_COLUMN_LABEL for value in tally.counts if value != EMPTY)
    return Bars(tally.field.label, note, bars, is_number and is_short)


def _table(table: CrossTable) -> Listing:
    down, across = ([value for value, n in side.counts.items() if n] for side in (table.down, table.across))
    is_cut = len(down) > MOST_ROWS or len(across) > MOST_COLUMNS
    note = f"of {len(down)} rows and {len(across)} columns, only the first; --json has all" if is_cut else ""
    down, across = down[:MOST_ROWS], across[:MOST_COLUMNS]
    most = max(table.counts.values())
    rows, shades = [], []
    for row in down:
        counts = [table.counts[row, column] for column in across]
        rows.append([value_label(row), *(str(n) if n else "·" for n in counts), str(table.down.counts[row])])
        shades.append([0.0, *(n / most for n in counts), 0.0])
    header = [table.down.field.label, *map(value_label, across), "All"]
    title = f"{table.down.field.label} by {table.across.field.label}"
    return Listing(title, note, header, rows, [False, *(True for _ in header[1:])], shades, is_wide=True)


def _moved(deck: DeckStats, before: Figures, since: str) -> Section:
    title, moves = (
        f"What moved since {'the last kit' if since == 'last' else since}",
        moves_between(before, deck.now),
    )
    if not moves:
        return Section(title, ["None of these figures moved."], [])
    labels = {field.key: field.label for field in deck.plan.fields}
    return Section(title, [], list(_move_listings(moves, labels)))


def _move_listings(moves: list[Move], labels: dict[str, str]) -> Iterator[Listing]:
    gaps = [move for move in moves if move.figure == "gap"]
    others = [move for move in moves if move.figure != "gap"]
    for title, what, listed in (("The deck", "Figure", others), ("Gaps of edited cards", "Card", gaps)):
        rows = [_move_row(move, labels.get(move.field, "")) for move in listed[:MOST_MOVES]]
        note = f"the first {len(rows)} of {len(listed)}; --json has all" if len(listed) > len(rows) else ""
        if rows:
            yield Listing(title, note, [what, "Before", "Now", "Change"], rows, [False, True, True, True])


def _move_row(move: Move, label: str) -> list[str]:
    names = {
        "copies": "Copies",
        "mean": f"Mean of {label}",
        "count": f"{label}: {value_label(move.value)}",
        "gap": move.value,
    }
    digits = 2 if move.figure in ("mean", "gap") else 0
    write = signed if move.figure == "gap" else decimal
    before, now = ("·" if number is None else write(number, digits) for number in (move.before, move.now))
    change = "·" if move.before is None or move.now is None else signed(move.now - move.before, digits)
    return [names[move.figure], before, now, change]
