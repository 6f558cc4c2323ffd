"""The editor's writes: confined, atomic, and undone exactly."""

import errno
import os
from pathlib import Path

import pytest

from pnp.model import limits
from pnp.model.diagnostics import Problem
from pnp.project.editing.files import GameFiles

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and permissions")
BOTH = {"game.yaml": b"new", "art/new/a.png": b"picture", "rules.md": None, "cards.csv": b"new"}


@pytest.fixture
def files(game):
    return GameFiles(game("", {"cards.csv": "Name\r\nAce", "rules.md": "Play."}))


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


def test_several_files_are_one_action(files):
    before = contents(files.folder)
    files.apply("Change", BOTH, {"game.yaml": files.version("game.yaml"), "art/new/a.png": ""})
    after = contents(files.folder)
    assert after == {
        "game.yaml": b"new",
        "cards.csv": b"new",
        "art": False,
        "art/new": False,
        "art/new/a.png": b"picture",
    }
    assert (files.undo_label, files.redo_label) == ("Change", "")
    files.undo()
    assert contents(files.folder) == {**before, "art": False, "art/new": False}
    assert (files.undo_label, files.redo_label) == ("", "Change")
    files.redo()
    assert contents(files.folder) == after


def test_a_new_action_ends_redo_and_an_empty_one_does_not(files):
    files.apply("One", {"rules.md": b"1"}, {})
    files.undo()
    files.apply("Nothing", {"rules.md": b"Play."}, {})
    assert (files.undo_label, files.redo_label) == ("", "One")
    files.apply("Two", {"rules.md": b"2"}, {})
    with pytest.raises(Problem, match="nothing to redo"):
        files.redo()


def test_a_stale_edit_undo_or_redo_is_refused(files):
    seen = {"rules.md": files.version("rules.md")}
    files.apply("One", {"rules.md": b"1"}, seen)
    files.apply("Two", {"rules.md": b"2"}, {})
    files.undo()
    (files.folder / "rules.md").write_bytes(b"mine")
    before = contents(files.folder)
    for step in (lambda: files.apply("Three", BOTH, seen), files.undo, files.redo):
        with pytest.raises(Problem, match=r"rules\.md was changed by something else"):
            step()
    assert contents(files.folder) == before


@pytest.mark.parametrize(
    "name",
    ["../a.yaml", "art/../../a.yaml", "/a.yaml", "C:/a.yaml", "..\\a.yaml", ".git/a.txt", "art/.a.png", "a.py", "a", "",
     "a.xlsx", "con.yaml", "aux/a.md", "a.md.", "a./b.md", "a.md:b.md", "a\0.md", "a//b.md", "a" * 300 + ".md"],
)  # fmt: skip
def test_only_game_files_are_reached(files, tmp_path, name):
    before = contents(tmp_path)
    for step in (lambda: files.apply("Change", {"rules.md": b"x", name: b"x"}, {}), lambda: files.read(name)):
        with pytest.raises(Problem):
            step()
    assert contents(tmp_path) == before


@posix_only
def test_links_lead_nowhere_else(files, tmp_path):
    (tmp_path / "other.md").write_bytes(b"other")
    (files.folder / "script.py").write_bytes(b"code")
    links = {
        "out.md": "../other.md",
        "up": "..",
        "dangling.md": "../none.md",
        "code.md": "script.py",
        "loop.md": "loop.md",
    }
    for name, target in links.items():
        (files.folder / name).symlink_to(target)
    os.mkfifo(files.folder / "pipe.md")
    for name in ("out.md", "up/other.md", "dangling.md", "code.md", "loop.md", "pipe.md"):
        with pytest.raises(Problem):
            files.apply("Change", {name: b"x"}, {})
    (files.folder / "hard.md").hardlink_to(tmp_path / "other.md")
    files.apply("Change", {"hard.md": b"x"}, {})
    assert (tmp_path / "other.md").read_bytes() == b"other"
    assert not (tmp_path / "none.md").exists()


@posix_only
def test_permissions_and_inner_links_stay(files):
    (files.folder / "rules.md").chmod(0o640)
    (files.folder / "link.md").symlink_to("rules.md")
    files.apply("Change", {"link.md": b"x"}, {})
    files.apply("Delete", {"rules.md": None}, {})
    files.undo()
    assert (files.folder / "link.md").is_symlink()
    assert files.read("rules.md") == b"x"
    assert (files.folder / "rules.md").stat().st_mode & 0o777 == 0o640


def test_a_read_only_file_stops_the_whole_action(files):
    (files.folder / "cards.csv").chmod(0o444)
    before = contents(files.folder)
    with pytest.raises(Problem, match=r"cards\.csv could not be saved: it is read-only"):
        files.apply("Change", BOTH, {})
    assert contents(files.folder) == before


@pytest.mark.parametrize(("owner", "step"), [(os, "fsync"), (Path, "replace")])
@pytest.mark.parametrize("failing_call", [1, 2, 3])
def test_a_failed_write_costs_no_file(files, monkeypatch, owner, step, failing_call):
    real, calls = getattr(owner, step), []

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == failing_call:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*arguments)

    before = contents(files.folder)
    monkeypatch.setattr(owner, step, failing)
    with pytest.raises(Problem, match="No space left"):
        files.apply("Change", BOTH, {})
    assert contents(files.folder) == before
    assert not files.undo_label


def test_sizes_and_history_are_bounded(files, monkeypatch):
    monkeypatch.setattr(limits, "EDITED_BYTES", 100)
    monkeypatch.setattr(limits, "UNDO_BYTES", 450)
    with pytest.raises(Problem, match="too large"):
        files.apply("Change", {"rules.md": b"x" * 101}, {})
    for digit in "12345":
        files.apply(digit, {"rules.md": digit.encode() * 100}, {})
    assert [files.undo(), files.undo(), files.undo_label] == ["5", "4", ""]
