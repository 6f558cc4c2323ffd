"""What a game that extends another knows of its base."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from pnp.model.source import Node


@dataclass(frozen=True, slots=True)
class Expansion:
    base_name: str
    base_file: Path
    is_whole: bool  # The base's pieces and rules print too.
    versions: tuple[str, ...]  # Of each game of the chain, from the first base to this one.
    further_rules: tuple[Node, ...] = ()  # Those that follow `Game.rules` in the whole game's rulebook.
