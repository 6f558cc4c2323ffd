"""What the layout editor reads and writes, on real layouts, without a browser."""

import shutil

import pytest

from pnp.model.bundled import GAMES
from pnp.model.diagnostics import Report
from pnp.project.compile import compile_game
from pnp.project.editing.documents import open_document
from pnp.project.editing.files import GameFiles
from pnp.project.editing.layout_edits import LayoutEditor
from pnp.project.editing.layout_tree import find_side, layout_tree
from pnp.project.editing.settings import Settings
from pnp.project.load import Source


def read(folder):
    return compile_game(Source(folder / "game.yaml"), Report())


def nodes_in(listed):
    for node in listed["nodes"]:
        yield node
        yield from nodes_in(node["inner"]) if node["inner"] else ()


@pytest.mark.parametrize("name", sorted(path.name for path in GAMES.iterdir()))
def test_all_that_is_drawn_leads_to_the_element_that_is_written_there(name, tmp_path):
    folder = shutil.copytree(GAMES / name, tmp_path / name)
    files, compiled = GameFiles(folder), read(folder)
    for component in compiled.game.components:
        item = component.items[0]
        for number in range(len(compiled.pieces[item].sides)):
            tree = layout_tree(files, compiled, find_side(compiled, f"{component.id}/{item.id}", number))
            nodes = {node["id"]: node for node in nodes_in(tree)}
            assert nodes and {placement["id"] for placement in tree["placements"]} <= nodes.keys()
            for node in nodes.values():
                assert node["kind"] in open_document(files, node["file"]).at(node["path"])


@pytest.mark.parametrize("keys", ["kind: card", "kind: token", "kind: card, layout: party", "kind: board"])
@pytest.mark.parametrize("number", [0, 1])
def test_the_copy_of_a_stock_layout_looks_as_the_stock_one_did(game, keys, number):
    component = f"{{{keys}, back: yes, items: cards.csv}}"
    folder = game(f"components:\n  card: {component}\n", {"cards.csv": "name,desc,weight\nAce,**Win**,3\n"})
    files, before = GameFiles(folder), read(folder)
    side = find_side(before, "card/ace", number)
    first = layout_tree(files, before, side)["nodes"][0]
    editor = LayoutEditor(files, Settings(files, "game.yaml"), side, first["file"])
    edit = editor.set_keys(first["path"], {("rotate",): "0"}, is_confirmed=False)
    files.apply(edit.label, edit.changes, {})
    assert len(list(folder.glob("layouts/*.yaml"))) == 1
    assert [piece.hash for piece in read(folder).pieces.values()] == [
        piece.hash for piece in before.pieces.values()
    ]
