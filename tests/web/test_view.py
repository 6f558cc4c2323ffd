"""A preview that remembers must show just what a fresh one would."""

import pytest
from samples import picture

from pnp.project.load import Source
from pnp.web.view import Viewer

GAME = """
values: {bonus: 1}
formulas: {twice(n): 2 * n}
colors: {ground: "#ddeeff"}
icons:
  total: [{text: "{{ others.count }}", size: 12mm}]
components:
  cards:
    kind: card
    title: Cards
    layout: face
    back: yes
    items:
      - {name: One, cost: 1, text: first}
      - {name: Two, cost: 2, text: second, art: a.png}
  counted:
    kind: card
    layout: [{text: "{{ component.count }} {{ twice(2) }} {{ others.Pip.cost }}", inset: 5}]
    items: [Solo, Duo]
  odds:
    kind: card
    layout: [{text: "{{ percent(odds('1 Red', 3)) }}", inset: 5}]
    items: [Chance]
  others: {kind: card, items: [{name: Pip, cost: 7}]}
  dice: {kind: die, items: [{name: Red, faces: [1, 2, 3, 4]}]}
"""
FACE = """
- rect: ground
- {image: "{{ item.art }}", y: 60, height: 10, width: 10}
- {text: "{{ item.name }} {{ item.cost + values.bonus }} {{ item.text }}", inset: 5}
"""


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("game.yaml", "text: first", "text: erste"),
        ("game.yaml", "cost: 1,", "cost: 01,"),
        ("game.yaml", "bonus: 1", "bonus: 2"),
        ("game.yaml", "2 * n", "3 * n"),
        ("game.yaml", "#ddeeff", "#222222"),
        ("game.yaml", "title: Cards", "title: Deck"),
        ("game.yaml", "[Solo, Duo]", "[Solo, Duo, Trio]"),
        ("game.yaml", "cost: 7", "cost: 8"),
        ("game.yaml", "[1, 2, 3, 4]", "[1, 3, 3, 4]"),
        ("game.yaml", "name: Demo", "name: Other"),
        ("game.yaml", "layout: face", "layout: face\n    size: tarot"),
        ("game.yaml", "text: first", "text: first, rarity: 3"),
        ("game.yaml", "text: first", "text: ':total:'"),
        ("layouts/face.yaml", "inset: 5", "inset: 1, valign: top"),
        ("a.png", picture("red"), picture("blue")),
    ],
    ids=lambda value: value if isinstance(value, str) else "picture",
)
def test_after_any_edit_and_its_undoing_it_equals_a_fresh_view(game, file, old, new):
    folder = game(GAME, {"layouts/face.yaml": FACE, "a.png": picture("red")})
    source = Source(folder / "game.yaml")
    viewer, original = Viewer(source, "a4"), (folder / file).read_bytes()
    first = viewer.read().data
    edited = new if isinstance(new, bytes) else original.replace(old.encode(), new.encode())
    (folder / file).write_bytes(edited)
    assert viewer.read().data == viewer.read().data == Viewer(source, "a4").read().data != first
    (folder / file).write_bytes(original)
    assert viewer.read().data == first


def test_only_the_edited_item_is_drawn_again(game):
    folder = game("components: {cards: {kind: card, items: c.csv}}", {"c.csv": "name,text\nA,a\nB,b\nC,c"})
    viewer = Viewer(Source(folder / "game.yaml"), "a4")
    before = set(viewer.read().pieces.values())
    (folder / "c.csv").write_text("name,text\nC,c\nA,a\nB,new")
    assert len(set(viewer.read().pieces.values()) - before) == 1


@pytest.mark.parametrize("file", ["game.yaml", "cards.yaml", "layouts/face.yaml"])
def test_a_broken_file_keeps_the_last_good_pieces(game, file):
    files = {"cards.yaml": "- A\n- B\n", "layouts/face.yaml": "- {text: '{{ item.name }}', inset: 5}\n"}
    folder = game("components: {cards: {kind: card, items: cards.yaml, layout: face}}\n", files)
    viewer = Viewer(Source(folder / "game.yaml"), "a4")
    good = viewer.read()
    (folder / file).write_text((folder / file).read_text() + "- [oops\n")
    view = viewer.read()
    assert view.broken and view.components == good.components and view.diagnostics[0]["file"] == file
