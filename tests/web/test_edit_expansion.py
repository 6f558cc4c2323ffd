"""The editor shows what an expansion takes from its base, and writes only the expansion."""

from pathlib import Path

import pytest
from browsing import call, eventually, request

BASE = "format: 1\nname: Base\ncomponents:\n  cards: {kind: card, layout: face, items: cards.csv}\n"
FILES = {
    "game.yaml": BASE,
    "cards.csv": "name\nAce\n",
    "layouts/face.yaml": '- {text: "{{ item.name }}", inset: 9}\n',
}
OWN = "format: 1\nname: More\nextends: {}\ncomponents:\n  cards:\n    items:\n      - {{name: King}}\n"


def save(base, own, extends):
    for name, text in FILES.items():
        Path(base, name).parent.mkdir(parents=True, exist_ok=True)
        Path(base, name).write_text(text)
    Path(own).parent.mkdir(exist_ok=True)
    Path(own).write_text(OWN.format(extends))


def act(address, action, **data):
    return call(address, "action", {"action": action, **data})


@pytest.mark.parametrize(
    ("base", "own", "extends", "prefix"),
    [
        ("base", "more/game.yaml", "../base", "../base/"),
        ("more/base", "more/game.yaml", "base", "base/"),
        ("base", "base/more.yaml", "game.yaml", ""),
    ],
)
def test_the_base_is_never_written(serve, base, own, extends, prefix):
    save(base, own, extends)
    address = serve("edit", own, "--port", "0", "--allow", base)
    for name in FILES:
        assert act(address, "save_text", file=prefix + name, text="# Mine")[0] != 200
    assert (
        act(address, "set_cells", component="cards", cells=[{"row": 0, "key": "name", "text": "Queen"}])[0]
        == 200
    )
    assert "Queen" in Path(own).read_text()
    assert {name: Path(base, name).read_text() for name in FILES} == FILES


def test_an_edit_of_the_bases_layout_makes_a_copy(serve):
    save("base", "more/game.yaml", "../base")
    address = serve("edit", "more", "--port", "0", "--allow", "base")
    status, tree = call(address, "layout?item=cards/king&side=0")
    assert status == 200 and "../base/layouts/face.yaml" in str(tree)
    place = {"item": "cards/king", "side": 0, "file": "../base/layouts/face.yaml", "path": [0]}
    assert act(address, "set_keys", **place, keys=[{"key": ["size"], "text": "20"}])[0] == 200
    assert "size: 20" in Path("more/layouts/face.yaml").read_text()
    assert Path("base/layouts/face.yaml").read_text() == FILES["layouts/face.yaml"]


def test_the_preview_follows_the_base(serve):
    save("base", "more/game.yaml", "../base")
    address = serve("preview", "more", "--port", "0", "--allow", "base", "--whole")
    eventually(lambda: b"Ace" in request(address, "/state")[1], True)
    Path("base/cards.csv").write_text("name\nDeuce\n")
    eventually(lambda: b"Deuce" in request(address, "/state")[1], True)


def test_a_component_of_the_base_is_shown_and_keeps_its_id(serve):
    save("base", "more/game.yaml", "../base")
    Path("more/game.yaml").write_text("format: 1\nname: More\nextends: ../base\n")
    address = serve("edit", "more", "--port", "0", "--allow", "base")
    assert "come from the base game" in call(address, "table?component=cards")[1]["read_only"]
    assert act(address, "add_component", title="Cards", kind="card", layout="")[1]["selected"] == "cards_2"
