"""The cache and the workers save time, and change nothing else."""

import shutil
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from samples import picture

import pnp
from pnp.pieces.renderer import Renderer

GAME = """format: 1
name: {name}
language: {language}
values: {{bonus: {bonus}, best: "{{{{ cards[0] }}}}"}}
formulas: {{"twice(n)": n * {factor}}}
colors: {{accent: {accent}}}
styles: {{title: {{size: {size}}}}}
icons: {{gem: [{{{gem}: current}}]}}
components:
  cards: {{kind: card, items: cards.csv, back: "{back}", title: {title}}}
  own: {{kind: card, layout: own, size: {card_size}, items: [{{name: Own, n: {n}, art: a.png, spare: {spare}}}]}}
  {extra}sums:
    kind: token
    size: 30mm
    items: [Sum, Odds, Best, Shown]
    layout:
      - {{text: "{{{{ cards.count }}}} {{{{ twice(values.bonus) }}}} {{{{ values.bonus }}}}", if: item.name == 'Sum', align: center}}
      - {{text: "{{{{ mean('Luck') }}}}", if: item.name == 'Odds', align: center}}
      - {{text: "{{{{ values.best.text }}}}", if: item.name == 'Best', size: 7, inset: 2}}
      - {{piece: "{{{{ cards[0] }}}}", if: item.name == 'Shown'}}
  dice: {{kind: die, items: [{{name: Luck, faces: [1, {face}]}}]}}
"""
LAYOUT = """{blank}- {{text: "{{{{ item.n + values.bonus }}}} :gem: {{{{ item.{shown} }}}}", size: {own_size}, inset: 5}}
- {{image: "{{{{ item.art }}}}", x: 5, y: 5, side: 10}}
- {{text: "{{{{ component.count }}}} {{{{ game.name }}}}", style: title, x: 5, bottom: 5, height: 6}}
"""
CSV = "Name,{heading},Text,Count\n{row}Ace,1,{text},{count}\nTwo,2,Draw :gem: now,1\n"
CHOICES = {
    "name": ["Demo", "Other"],
    "language": ["en", "tr"],
    "bonus": ["1", "2", "+1"],
    "factor": ["2", "3"],
    "accent": ["navy", "red"],
    "size": ["13", "10"],
    "gem": ["rect", "ellipse"],
    "back": ["yes", "no", "a.png"],
    "title": ["Deck", "Pile"],
    "card_size": ["poker", "mini"],
    "n": ["1", "2", "x"],
    "spare": ["a", "''"],
    "extra": ["", "hide: {kind: supply, items: [Cube]}\n  "],
    "face": ["2", "+2", "5"],
    "blank": ["", "\n\n"],
    "shown": ["name", "spare", "nothing"],
    "own_size": ["9", "5"],
    "heading": ["Cost", "Power", "POWER"],
    "row": ["", "New,3,Words,1\n"],
    "text": ["Gain 1", "Gain **1**", "Gain :nothing:", "Gain\xa01", "word " * 900],
    "count": ["1", "2"],
    "art": ["red", "lime"],
}
FIRST = {key: values[0] for key, values in CHOICES.items()}
EDITS = [(key, value) for key, values in CHOICES.items() for value in values]


def write(folder, state):
    (folder / "layouts").mkdir(parents=True, exist_ok=True)
    for name, text in {"game.yaml": GAME, "layouts/own.yaml": LAYOUT, "cards.csv": CSV}.items():
        (folder / name).write_text(text.format(**state), "utf-8")
    (folder / "a.png").write_bytes(picture(state["art"], (120, 120)))
    return folder


def outcome(folder, out, **options):
    """All that a user sees of a build."""
    try:
        result = pnp.build(folder, out=out, **options)
    except pnp.GameError as error:
        return list(map(str, error.diagnostics))
    return list(map(str, result.diagnostics)), {
        file.path.name: file.path.read_bytes() for file in result.files
    }


def fresh_outcome(folder, **options):
    shutil.rmtree(folder.parent / "fresh", ignore_errors=True)
    return outcome(folder, folder.parent / "fresh", **options)


@pytest.fixture
def rendered(monkeypatch):
    """The names of the items that this process lays out."""
    names, render = [], Renderer._render
    monkeypatch.setattr(
        Renderer, "_render", lambda self, c, item: names.append(item.name) or render(self, c, item)
    )
    return names


def test_each_single_edit_gives_what_a_build_with_no_cache_gives(tmp_path):
    folder, first = write(tmp_path / "demo", FIRST), tmp_path / "first"
    before = outcome(folder, first)
    for key, value in (edit for edit in EDITS if FIRST[edit[0]] != edit[1]):
        shutil.rmtree(tmp_path / "out", ignore_errors=True)
        shutil.copytree(first, tmp_path / "out")
        write(folder, {**FIRST, key: value})
        after = outcome(folder, tmp_path / "out")
        assert after == fresh_outcome(folder), (key, value)
        assert after != before or key == "blank", (key, value)  # Blank lines only move a layout's spans.


@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.lists(st.sampled_from(EDITS), max_size=3), min_size=2, max_size=3),
    st.sampled_from([{}, {"low_ink": True}, {"format": "svg"}]),
)
def test_so_do_any_edits_in_any_order(tmp_path, steps, options):
    state = dict(FIRST)
    for edits in steps:
        state.update(edits)
        folder = write(tmp_path / "demo", state)
        assert outcome(folder, tmp_path / "out", **options) == fresh_outcome(folder, **options)


def test_only_what_read_the_change_is_laid_out_again(tmp_path, rendered):
    def again(**changes):
        rendered.clear()
        pnp.build(write(tmp_path / "demo", {**FIRST, **changes}), out=tmp_path / "out")
        return set(rendered) - {"Shown"}  # It shows another piece, so it is never kept.

    assert len(again()) == 7
    assert again() == set()
    assert again(art="lime") == {"Own"}
    assert again(art="lime", factor="3") == {"Sum"}
    assert "Two" not in again(art="lime", factor="3", row="New,3,Words,1\n")


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-9], lambda data: data.replace(b"Ace", b"Axe"), lambda _: b""]
)
def test_a_damaged_cache_is_not_used(tmp_path, damage):
    folder, cache = write(tmp_path / "demo", FIRST), tmp_path / "out/.pnp/cache/pieces"
    before = outcome(folder, tmp_path / "out")
    assert damage(cache.read_bytes()) != cache.read_bytes()
    cache.write_bytes(damage(cache.read_bytes()))
    assert outcome(folder, tmp_path / "out") == before


def test_the_cache_holds_only_the_last_build(tmp_path):
    sizes = []
    for accent in ("'#100'", "'#200'", "'#300'"):
        pnp.build(write(tmp_path / "demo", {**FIRST, "accent": accent}), out=tmp_path / "out")
        sizes.append((tmp_path / "out/.pnp/cache/pieces").stat().st_size)
    assert max(sizes) < 1.05 * sizes[0]


MANY = "".join(f"Card {n},{n % 4},{'Gain :nothing:' if n % 9 == 0 else 'Draw :gem:'},1\n" for n in range(40))


def test_workers_change_nothing(tmp_path, monkeypatch, rendered):
    folder = write(tmp_path / "demo", {**FIRST, "row": MANY})
    alone, count = fresh_outcome(folder), len(rendered)
    rendered.clear()
    monkeypatch.setenv("PNP_WORKERS", "3")
    assert fresh_outcome(folder) == alone
    assert len(rendered) <= count - 15


@pytest.mark.parametrize("no_fork", ["", "1"])
def test_a_script_needs_no_main_guard(tmp_path, monkeypatch, no_fork):
    folder = write(tmp_path / "demo", {**FIRST, "row": MANY})
    (tmp_path / "script.py").write_text(
        "import pnp\n"
        "from pnp.pieces.renderer import Renderer\n"
        "names, render = [], Renderer._render\n"
        "Renderer._render = lambda self, c, item: names.append(item) or render(self, c, item)\n"
        "pnp.build('demo', out='out')\n"
        "print(len(names))\n"
    )
    alone = fresh_outcome(folder)[1]
    monkeypatch.setenv("PNP_WORKERS", "2")
    monkeypatch.setenv("PNP_NO_FORK", no_fork)
    done = subprocess.run(
        [sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert 12 < int(done.stdout) < 40
    assert (tmp_path / "out/demo-kit.pdf").read_bytes() == alone["demo-kit.pdf"]


def test_a_worker_that_fails_costs_only_time(tmp_path, monkeypatch):
    folder = write(tmp_path / "demo", {**FIRST, "row": MANY})
    alone = fresh_outcome(folder)
    monkeypatch.setenv("PNP_WORKERS", "2")
    monkeypatch.setenv("PNP_NO_FORK", "1")
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    assert fresh_outcome(folder) == alone
