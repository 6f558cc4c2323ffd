"""What the Python API returns: plain, frozen views that hide the engine.

`Game`, `Component` and `Item` share their names with the engine's types, as programs rely on these names.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pnp.model.diagnostics import Diagnostic


@dataclass(frozen=True, slots=True, kw_only=True)
class Item:
    id: str
    name: str
    count: int
    fields: Mapping[str, Any]


@dataclass(frozen=True, slots=True, kw_only=True)
class Component:
    id: str
    kind: str
    title: str
    count: int
    items: tuple[Item, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    id: str
    name: str
    version: str
    players: str
    path: Path
    components: tuple[Component, ...]
    editions: tuple[str, ...] = ()  # Their names.
    values: Mapping[str, Any] = field(default_factory=dict, hash=False)
    _source: Any = field(repr=False, compare=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class CheckResult:
    ok: bool
    diagnostics: tuple[Diagnostic, ...]
    checks: int  # How many ran: the built-in ones and the game's own.
    editions: Mapping[str, bool] = field(default_factory=dict, hash=False)  # Each one's ok.
    languages: Mapping[str, bool] = field(default_factory=dict)  # With lang="all": whether each passed.


@dataclass(frozen=True, slots=True, kw_only=True)
class OutputFile:
    path: Path
    role: str
    pages: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class BuildResult:
    folder: Path
    files: tuple[OutputFile, ...]
    diagnostics: tuple[Diagnostic, ...]
    paper: str
