import functools
import signal
import textwrap

import pytest
from hypothesis import settings
from readback import Built
from typer.testing import CliRunner

import pnp
from pnp.cli import app

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# A run in the background ignores Ctrl+C, and so would the commands that the tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def _own_machine(tmp_path, monkeypatch):
    """No test depends on this computer's fonts or locale, or writes outside its folder."""
    monkeypatch.setenv("PNP_FONT_DIRS", "")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def bundled(tmp_path_factory):
    """bundled(name, paper) builds a bundled game once, with warnings as errors."""

    @functools.cache
    def build(name, paper="a4"):
        return Built(pnp.build(name, out=tmp_path_factory.mktemp(name), paper=paper, strict=True).folder)

    return build


@pytest.fixture
def game(tmp_path):
    """game(yaml, files) writes a game, adding format and name as its first two lines."""

    def write(text, files=None):
        folder = tmp_path / "demo"
        for name, content in {
            "game.yaml": "format: 1\nname: Demo\n" + textwrap.dedent(text).lstrip("\n"),
            **(files or {}),
        }.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return folder

    return write


@pytest.fixture
def build(game):
    """Writes a game and builds it. An unexpected warning fails the test."""

    def run(text, files=None, strict=True, **options):
        return Built(pnp.build(game(text, files), strict=strict, **options).folder)

    return run


@pytest.fixture
def faults(game):
    """Writes a game, and gives its errors and warnings."""

    def run(text, files=None, **options):
        return [
            found for found in pnp.check(game(text, files), **options).diagnostics if found.severity != "note"
        ]

    return run


@pytest.fixture
def cli():
    return lambda *arguments: CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
