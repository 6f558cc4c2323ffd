"""A build replaces only what a build wrote, and all of it or none."""

import shutil
import signal
from pathlib import Path

import pytest

import pnp

CARDS = "components: {c: {kind: card, items: [{name: A, count: %d}]}}"


def files():
    return {path.name: path.read_bytes() for path in Path("o").iterdir() if path.is_file()}


def test_a_file_that_pnp_never_wrote_is_left_alone(game):
    Path("o").mkdir()
    Path("o/demo-rulebook.pdf").write_bytes(b"%PDF mine")
    with pytest.raises(pnp.WriteError, match=r"demo-rulebook\.pdf"):
        pnp.build(game(CARDS % 1, {"rules.md": "Play."}), out="o")
    assert files() == {"demo-rulebook.pdf": b"%PDF mine"}


@pytest.mark.parametrize("forgotten", [False, True])
@pytest.mark.parametrize(("format", "name"), [("svg", "demo-kit-02.svg"), ("pdf", "demo-kit.pdf")])
def test_an_earlier_build_is_replaced_unless_it_was_edited(game, format, name, forgotten):
    def build(count):
        if forgotten:
            shutil.rmtree("o/.pnp", ignore_errors=True)
        pnp.build(game(CARDS % count), out="o", format=format)
        return files()

    first, second = build(1), build(2)
    assert first[name] != second[name]
    Path("o", name).write_bytes(second[name] + b"<!-- a note of mine, added by hand to this page -->")
    edited = files()
    with pytest.raises(pnp.WriteError, match=name):
        build(3)
    assert files() == edited


@pytest.mark.parametrize("how", ["signal", "exception"])
@pytest.mark.parametrize("step", range(1, 5))
def test_ctrl_c_during_the_swap_leaves_the_old_set_or_the_new(game, monkeypatch, how, step):
    pnp.build(game(CARDS % 2), out="o", format="svg")
    new = files()
    pnp.build(game(CARDS % 30), out="o", format="svg")
    old, replace, calls = files(), Path.replace, []

    def interrupted(source, target):
        calls.append(replace(source, target))
        if len(calls) == step and how == "exception":
            raise KeyboardInterrupt
        if len(calls) == step:
            signal.raise_signal(signal.SIGINT)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", interrupted)
        pnp.build(game(CARDS % 2), out="o", format="svg")
    assert files() == (new if how == "signal" else old)
    pnp.build(game(CARDS % 3), out="o", format="svg")


@pytest.mark.parametrize("stem", ["aux", "CON", "com1", "nul.v2", "cards."])
def test_no_output_has_a_name_that_windows_reserves(stem, cli):
    Path(f"{stem}.csv").write_text("name\nAce\n")
    for words in (["build"], ["build", "--since", "last"], ["export", "dvorak"]):
        assert cli(*words, f"{stem}.csv").exit_code == 0
    names = [path.name for path in Path("output").rglob("*")]
    assert len(names) > 5
    assert not [
        n for n in names if n.split(".")[0].lower() in ("aux", "con", "com1", "nul") or n.endswith(".")
    ]
