"""Print options: the locale's paper, then the game's settings, then the caller's."""

from __future__ import annotations

import locale
import os
import re
from collections.abc import Mapping
from typing import Any

from pnp.model.diagnostics import Problem, UsageError
from pnp.model.game import Game
from pnp.model.printing import PrintOptions, print_setting


def local_paper() -> str:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), None)
    try:
        name = name or locale.getlocale()[0] or ""
    except ValueError:
        name = ""
    return "letter" if re.search(r"[_-](US|CA|United States|Canada)\b", name) else "a4"


def print_options(game: Game | None, asked: Mapping[str, Any]) -> PrintOptions:
    given = {name: value for name, value in asked.items() if value is not None}
    for name, value in given.items():
        try:
            print_setting(name, value)
        except Problem as problem:
            raise UsageError(f"--{name.replace('_', '-')}: {problem.message}; {problem.hint}") from None
    return PrintOptions(local_paper(), flags=frozenset(given)).replace(
        {**(game.printing if game else {}), **given}
    )
