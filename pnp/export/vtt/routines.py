"""What widgets do, in the program's own steps. They hold ids and numbers, and none of a game's text."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

Routine = list[Any]
SELF = "thisButton"  # The program's name for the widget whose routine runs, whatever its type.


def _set(collection: str | list[str], key: str, value: object) -> dict[str, Any]:
    return {"func": "SET", "collection": collection, "property": key, "value": value}


def _if(first: object, second: object, then: Routine, otherwise: Routine | None = None) -> dict[str, Any]:
    branches = {"thenRoutine": then, "elseRoutine": otherwise or []}
    return {"func": "IF", "operand1": first, "operand2": second, **branches}


def draw(holder: str) -> Routine:
    """The top card, into the hand of whoever clicks."""
    move = [{"func": "GET", "property": "hand"}, {"func": "MOVE", "from": holder, "to": "${hand}"}]
    seat = {"func": "SELECT", "type": "seat", "property": "player", "value": "${playerName}"}
    return [seat, {"func": "COUNT"}, _if("${COUNT}", 0, [], move)]


def shuffle(holder: str) -> Routine:
    """Cards of one rank are mixed, and the lowest rank is on top."""
    return [
        {"func": "SHUFFLE", "holder": holder},
        {"func": "SORT", "holder": holder, "key": "rank", "reverse": True},
    ]


def recall(holder: str, face: int) -> Routine:
    flip = {"func": "FLIP", "holder": holder, "face": face}
    return [{"func": "RECALL", "holder": holder}, flip, *shuffle(holder)]


def confirmed(question: str, routine: Routine) -> Routine:
    icons = {"confirmButtonIcon": "check", "cancelButtonIcon": "close"}
    return [{"func": "INPUT", "header": question.replace("${", "$ {"), "fields": [], **icons}, *routine]


def deal(holder: str, face: int, targets: Sequence[str]) -> Routine:
    moves = [{"func": "MOVE", "from": holder, "to": target, "face": 1} for target in targets]
    return [*(recall(holder, face) if targets else shuffle(holder)), *moves]


def once(routine: Routine) -> Routine:
    """So that a game that was saved in play is not dealt again when it is loaded."""
    return [_if("${PROPERTY started}", True, [], [_set(SELF, "started", True), *routine])]


def count_into(label: str) -> Routine:
    return [{"func": "COUNT", "holder": "${thisID}"}, _set([label], "text", "${COUNT}")]


def fan(label: str, room: float, step: float) -> Routine:
    """A hand's cards overlap as far as they must."""
    narrow = [f"var step = {round(room)} / ${{COUNT}}", f"var step = min ${{step}} {round(step)}"]
    return [*count_into(label), _if("${COUNT}", 0, [], [*narrow, _set(SELF, "stackOffsetX", "${step}")])]


def turn_cards(face: int) -> Routine:
    """Those that enter or leave a hand. A die or a token keeps its face."""
    cards = {"func": "SELECT", "source": "child", "type": "card", "property": "id", "relation": "!="}
    return [cards, _set("DEFAULT", "activeFace", face)]


def settle() -> Routine:
    """Centres a card or the first piece on a slot. Further pieces stay where they are put, and in sight."""
    center: Routine = []
    for axis, side in (("x", "width"), ("y", "height")):
        center += [
            {"func": "GET", "collection": "child", "property": side, "variable": "at"},
            f"var at = ${{PROPERTY {side}}} - ${{at}}",
            "var at = ${at} / 2",
            _set("child", axis, "${at}"),
        ]
    return [
        {"func": "COUNT", "holder": "${thisID}"},
        {"func": "GET", "collection": "child", "property": "type"},
        _if("${type}", "card", ["var COUNT = 1"]),
        _if("${COUNT}", 1, center),
    ]


def rotate(angle: int) -> Routine:
    return [{"func": "ROTATE", "collection": SELF, "angle": angle}]


def toggle_for_player(widget: str) -> Routine:
    """Only its owners see a widget, so each player opens and closes it alone."""
    return [
        f"var owners = ${{PROPERTY owner OF {widget}}}",
        "var at = ${owners} indexOf ${playerName}",
        _if("${at}", -1, ["var owners = push ${playerName}"], ["var owners = remove ${at} 1"]),
        _set([widget], "owner", "${owners}"),
    ]
