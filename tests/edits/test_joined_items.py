"""The editor's table of a component that joins several lists."""

import pytest
from workbooks import Sheet, xlsx

import pnp
from pnp.model.diagnostics import Problem, Report
from pnp.project.editing import joined_items
from pnp.project.editing.files import GameFiles
from pnp.project.editing.item_table import item_table
from pnp.project.load import Source, load_game

GAME = """
components:
  cards:
    kind: card
    sort: name descending
    where: item.name != 'Bee'
    items:
      from:
        - a.csv
        - {items: b.yaml, defaults: {set: promo}}
        - items:
            - {name: Dog, cost: 4}
        - {items: [Eel]}
        - c.xlsx
"""


@pytest.fixture
def folder(game):
    book = xlsx(Sheet([["Name"], ["Fox"]]))
    return game(
        GAME, {"a.csv": "Title,Qty\nAnt,2\nBee,3\n", "b.yaml": "- {name: Cat, text: Hi}\n", "c.xlsx": book}
    )


def table_in(folder):
    return item_table(GameFiles(folder), load_game(Source(folder / "game.yaml"), Report()).game, "cards")


def do(folder, edit, *arguments):
    files, table = GameFiles(folder), table_in(folder)
    changes = edit(files, table, *arguments)
    files.apply("Edit", changes, table.data["versions"])
    return sorted(changes)


def test_rows_stand_as_they_are_listed_and_know_their_files(folder):
    rows = table_in(folder).data["rows"]
    assert [(row["cells"]["name"]["source"], row["items"], row["list"]["file"]) for row in rows] == [
        ("Ant", ["ant"], "a.csv"), ("Bee", [], "a.csv"), ("Cat", ["cat"], "b.yaml"),
        ("Dog", ["dog"], "game.yaml"), ("Eel", ["eel"], "game.yaml"), ("Fox", ["fox"], "c.xlsx"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("row", "name", "file"),
    [(0, "Ant", "a.csv"), (2, "Cat", "b.yaml"), (3, "Dog", "game.yaml"), (4, "Eel", "game.yaml")],
)
def test_a_cell_is_written_into_its_own_row(folder, row, name, file):
    assert do(folder, joined_items.set_cells, [(row, "text", "New"), (row, "count", "7")]) == [file]
    cards = pnp.load(folder).components[0].items
    assert [(card.name, card.count) for card in cards if card.fields.get("text") == "New"] == [(name, 7)]


def test_rows_are_added_pasted_and_deleted_in_their_lists(folder):
    assert do(folder, joined_items.delete_rows, [0, 3]) == ["a.csv", "game.yaml"]
    assert do(folder, joined_items.paste_rows, 0, "name", "Bat\t5\nBoa\t6\n") == ["a.csv"]
    assert (folder / "a.csv").read_text() == "Title,Qty\nBat,5\nBoa,6\n"
    assert do(folder, joined_items.add_rows, 5, [{"name": "Gnu"}]) == ["game.yaml"]
    assert [card.name for card in pnp.load(folder).components[0].items] == [
        "Gnu",
        "Fox",
        "Eel",
        "Cat",
        "Boa",
        "Bat",
    ]


@pytest.mark.parametrize(
    ("edit", "arguments", "reason"),
    [
        (joined_items.set_cells, [[(5, "name", "X")]], "c.xlsx cannot be edited"),
        (joined_items.delete_rows, [[3, 4]], "two lists of game.yaml"),
        (joined_items.delete_rows, [[6]], "no row 7"),
        (joined_items.sort_rows, ["name"], "from one file to another"),
    ],
)
def test_what_cannot_be_written_is_refused(folder, edit, arguments, reason):
    with pytest.raises(Problem, match=reason):
        do(folder, edit, *arguments)
