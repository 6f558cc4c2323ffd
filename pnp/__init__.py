"""pnp makes print-and-play games from data. The names in `__all__` are public; all else is private."""

from typing import TYPE_CHECKING, Any

from pnp.model.version import VERSION

if TYPE_CHECKING:
    from pnp.api import build, check, load
    from pnp.model.diagnostics import Diagnostic, GameError, PnpError, UsageError, WriteError
    from pnp.project.results import BuildResult, CheckResult, Component, Game, Item, OutputFile

__version__ = VERSION
__all__ = [
    "BuildResult",
    "CheckResult",
    "Component",
    "Diagnostic",
    "Game",
    "GameError",
    "Item",
    "OutputFile",
    "PnpError",
    "UsageError",
    "WriteError",
    "build",
    "check",
    "load",
]


def __getattr__(name: str) -> Any:
    """The engine loads on first use, so that `pnp --help` does not wait for it."""
    from importlib import import_module

    for home in ("model.diagnostics", "project.results", "api") if name in __all__ else ():
        if hasattr(module := import_module(f"pnp.{home}"), name):
            return getattr(module, name)
    raise AttributeError(f"module 'pnp' has no attribute '{name}'")
