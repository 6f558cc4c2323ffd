"""The table of a component's items, and its edits."""

import json
import shutil

import pytest
from edit_samples import HOSTILE
from samples import picture
from workbooks import Sheet, ods, xls, xlsx

from pnp.model.bundled import TEMPLATES
from pnp.model.diagnostics import Problem, Report
from pnp.model.scalars import show
from pnp.project.editing import items
from pnp.project.editing.conversion import convert_to_csv
from pnp.project.editing.files import GameFiles
from pnp.project.editing.item_table import item_table
from pnp.project.editing.new_files import add_picture
from pnp.project.load import Source, load_game

DATA = TEMPLATES.parent / "data"
HEAD = "components:\n  cards:\n    kind: card\n"
# One deck, written in each way that can be edited: the component's further keys, and other files.
DECKS = {
    "inline": (HEAD + "    items:\n      - {name: Bee, count: 10}\n      - {name: Ace, count: 9, text: Hi}\n", {}),
    "brackets": (HEAD + "    items: [{name: Bee, count: 10}, {name: Ace, count: 9, text: Hi}]\n", {}),
    "own file": ("components: parts.yaml\n", {"parts.yaml": "cards:\n  items:\n  - name: Bee\n    count: 10\n  - name: Ace\n    count: 9\n    text: Hi\n  kind: card\n"}),
    "list": (HEAD + "    items: c.yaml\n", {"c.yaml": "- {Title: Bee, Qty: 10}\n- {Title: Ace, Qty: 9, desc: Hi}\n"}),
    "keyed list": (HEAD + "    items: c.yaml\n    sheet: b\n", {"c.yaml": "a: [{name: X}]\nb:\n  - {name: Bee, count: 10}\n  - {name: Ace, count: 9, text: Hi}"}),
    "csv": (HEAD + "    items: C.csv\n    columns: {text: Says}\n", {"c.csv": "\ufeffMy deck\r\n\r\nTitle;Qty;Says\r\nBee;10;\r\nAce;9;Hi\r\n"}),
    "tsv": (HEAD + "    items: c.tsv\n", {"c.tsv": "Name\tCount\tText\nBee\t10\nAce\t9\tHi".encode("utf-16")}),
}  # fmt: skip
any_deck = pytest.mark.parametrize("deck", DECKS)


class Editor:
    def __init__(self, folder, component="cards"):
        self.files, self.component = GameFiles(folder), component

    def load(self):
        self.report = Report()
        return load_game(Source(self.files.folder / "game.yaml"), self.report).game

    @property
    def table(self):
        return item_table(self.files, self.load(), self.component)

    def do(self, edit, *arguments, **options):
        table = self.table
        self.files.apply("Edit", edit(self.files, table, *arguments, **options), {table.file: table.version})

    def convert(self):
        self.files.apply("Convert", convert_to_csv(self.files, self.load(), self.component), {})

    def printed(self, key):
        """What the game itself makes of a field."""
        component = next(each for each in self.load().components if each.id == self.component)
        assert not self.report.has("error"), self.report.diagnostics
        return [show(item.fields.get(key)) for item in component.items]

    def text(self, name="game.yaml"):
        return self.files.read(name).decode()


@pytest.fixture
def editor(game):
    return lambda text, files=None: Editor(game(text, files))


@any_deck
def test_the_table(editor, deck):
    data = json.loads(json.dumps(editor(*DECKS[deck]).table.data))
    assert [column["key"] for column in data["columns"]] == ["name", "count", "text"]
    assert [row["items"] for row in data["rows"]] == [["bee"], ["ace"]]
    assert data["rows"][1]["cells"]["text"] == {"source": "Hi", "result": "Hi", "computed": False}
    assert data["version"] and not data["read_only"]


@any_deck
def test_each_edit_and_its_undoing(editor, deck):
    cards = editor(*DECKS[deck])
    before = cards.files.read(cards.table.file)
    cards.do(items.sort_rows, "count", False)
    assert cards.printed("name") == ["Ace", "Bee"]
    cards.do(items.set_cells, [(1, "text", "Buzz"), (1, "count", "2"), (0, "text", ""), (0, "art", "a.png")])
    assert [cards.printed(key) for key in ("text", "count", "art")] == [
        ["", "Buzz"],
        ["9", "2"],
        ["a.png", ""],
    ]
    cards.do(items.add_rows, 1, [{"name": "Cat", "text": "Purr"}, {}])
    cards.do(items.duplicate_rows, [0, 3])
    cards.do(items.delete_rows, [0, 3])
    assert cards.printed("name") == ["Ace", "Cat", "Bee", "Bee"]
    cards.do(items.add_column, "Max Speed")
    key = (
        cards.table.columns[-1].key
        if cards.table.format == "csv"
        else next(c.key for c in cards.table.columns if "peed" in c.key)
    )
    cards.do(items.set_cells, [(1, key, "4")])
    assert cards.printed(key) == ["", "4", "", ""]
    cards.do(items.paste_rows, 3, "name", "Dog\t3\r\nEel\t4\r\n")
    assert (cards.printed("name")[2:], cards.printed("count")[2:]) == (["Bee", "Dog", "Eel"], ["2", "3", "4"])
    cards.do(items.paste_rows, 4, "count", 'Text\tCost\tName\n"One\n""two"""\t1\tFox\n"Hi"\t\tGnu\n')
    assert [cards.printed(key)[4:] for key in ("name", "text", "cost")] == [
        ["Fox", "Gnu"],
        ['One\n"two"', '"Hi"'],
        ["1", ""],
    ]
    while cards.files.undo_label:
        cards.files.undo()
    assert cards.files.read(cards.table.file) == before


@any_deck
def test_a_list_can_be_emptied_and_filled_again(editor, deck):
    cards = editor(*DECKS[deck])
    cards.do(items.delete_rows, [0, 1])
    assert not cards.table.rows
    cards.do(items.add_rows, 0, [{"name": "Cat", "count": "2"}])
    assert (cards.printed("name"), cards.printed("count")) == (["Cat"], ["2"])


@any_deck
def test_typed_text_stays_text(editor, deck):
    cards = editor(*DECKS[deck])
    texts = [text for text in HOSTILE if text and text == text.strip()]
    cards.do(items.add_rows, 2, [{"name": f"Card {n}"} for n in range(len(texts) - 2)])
    cards.do(items.set_cells, [(row, "text", text) for row, text in enumerate(texts)])
    assert cards.printed("text") == texts
    assert [row.cells["text"] for row in cards.table.rows] == [(text, text, False) for text in texts]


def test_computed_cells_loops_and_defaults(editor):
    cards = editor(HEAD + """\
    defaults: {type: Spell}
    items:
      - {name: "Ray {{ n }}", cost: "{{ n * 2 }}", pnp: {for: "n in [1, 2]"}}
      - {name: Gone, count: 0, cost: 1}
""")  # fmt: skip
    first, second = cards.table.rows
    assert [column.key for column in cards.table.columns] == ["name", "cost", "count", "type"]
    assert (len(first.items), second.items) == (2, ())
    assert (first.cells["cost"], first.cells["type"]) == (("{{ n * 2 }}", "2", True), ("", "Spell", False))
    cards.do(items.set_cells, [(0, "cost", "{{ n * 3 }}"), (1, "count", "")])
    cards.do(items.set_cells, [(1, "type", "{{ 1 + 1 }}")], expression=True)
    assert (cards.printed("cost"), cards.printed("type")) == (["3", "6", "1"], ["Spell", "Spell", "2"])


def test_bare_names_stay_bare_while_they_can(editor):
    cards = editor(HEAD + "    items: [Ace, King]  # Two.\n")
    cards.do(items.add_rows, 2, [{"name": "Jack"}])
    cards.do(items.set_cells, [(0, "name", "Ace, high"), (1, "count", "2"), (1, "text", "Rules")])
    assert cards.text().endswith('items: ["Ace, high", {name: King, count: 2, text: Rules}, Jack]  # Two.\n')


@pytest.mark.parametrize(
    ("key", "files"),
    [("", {}), ("items:", {}), ("items: []", {}), ("items: c.yaml", {"c.yaml": "# None.\n"}),
     ("items: c.csv", {"c.csv": ""}), ("items: c.csv", {"c.csv": "Titel;Anzahl"})],
)  # fmt: skip
def test_a_component_with_no_items_takes_a_pasted_sheet(editor, key, files):
    cards = editor(f"{HEAD}    {key}\n", files)
    cards.do(items.paste_rows, 0, "name", "Title\tQty\tPower\nAce\t2\t5\nBee\t\t6\n")
    assert [cards.printed(key) for key in ("name", "count", "power")] == [
        ["Ace", "Bee"],
        ["2", "1"],
        ["5", "6"],
    ]


def test_a_cell_that_is_a_list(editor):
    cards = editor(HEAD.replace("card\n", "die\n") + "    items:\n      - {name: D, faces: [1, 'two', 3]}\n")
    assert cards.table.rows[0].cells["faces"].source == "[1, two, 3]"
    cards.do(items.set_cells, [(0, "faces", "[1, two, 4]"), (0, "name", "[D]")])
    assert cards.text().endswith("""{name: "[D]", faces: [1, 'two', 4]}\n""")


def test_a_merged_field_is_overridden(editor):
    cards = editor(HEAD + "    items:\n      - &a {name: Ace, text: Hi}\n      - {<<: *a, name: Bee}\n")
    cards.do(items.set_cells, [(1, "text", "")])
    assert cards.printed("text") == ["Hi", ""]


def test_sorting(editor):
    cards = editor(
        HEAD + "    items: c.csv\n", {"c.csv": "Name,Cost\nA,\nB,x10\nC,10\nD,X2\nE,-1.5\nF,9\nG,é\n"}
    )
    cards.do(items.sort_rows, "cost", False)
    assert "".join(cards.printed("name")) == "EFCGDBA"
    cards.do(items.sort_rows, "cost", True)
    assert "".join(cards.printed("name")) == "BDGCFEA"


@any_deck
def test_a_table_of_an_older_file_is_refused(editor, deck):
    cards = editor(*DECKS[deck])
    game, table = cards.load(), cards.table
    cards.do(items.delete_rows, [0])
    for stale in (
        lambda: items.delete_rows(cards.files, table, [0]),
        lambda: item_table(cards.files, game, "cards"),
    ):
        with pytest.raises(Problem, match="changed by something else"):
            stale()


@pytest.mark.parametrize(
    ("edit", "arguments", "words"),
    [(items.delete_rows, [[-1]], "no row"), (items.add_column, ["Quantity"], "already"), (items.add_column, [" "], "cannot be called"),
     (items.paste_rows, [0, "text", "a\tb"], "no column for"), (items.set_cells, [[(0, "text", "{{ 1 }}")], True], "only text")],
)  # fmt: skip
def test_refusals(editor, edit, arguments, words):
    with pytest.raises(Problem, match=words):
        editor(*DECKS["csv"]).do(edit, *arguments)


@pytest.mark.parametrize("name", sorted(path.parent.name for path in DATA.glob("*/game.yaml")))
def test_every_list_of_a_bundled_game_can_be_edited(name, tmp_path):
    editor = Editor(shutil.copytree(DATA / name, tmp_path / name))
    game = editor.load()
    for component in game.components:
        table = item_table(editor.files, game, component.id)
        assert [id for row in table.rows for id in row.items] == [item.id for item in component.items]
        same = [(n, key, cell.source) for n, row in enumerate(table.rows) for key, cell in row.cells.items()]
        assert items.set_cells(editor.files, table, same) == {table.file: editor.files.read(table.file)}
        assert b"Renamed" in items.set_cells(editor.files, table, [(0, "name", "Renamed")])[table.file]


@pytest.mark.parametrize("writer", [xlsx, xls, ods])
def test_a_workbook_is_converted(editor, writer):
    rows = [
        ["Deck"],
        ["Title", "Qty", "Text", "Cost"],
        ["Ace", 2, [("Draw ", ""), ("two", "bold")], -1],
        ["Bee", 1, "+1 Action", "@2"],
    ]
    name = f"c.{writer.__name__}"
    data = writer(Sheet(rows, pictures={(2, 4): picture("red")}))
    cards = editor(f"{HEAD}    items: {name}  # Mine.\n    headings: 2\n", {name: data, "C.CSV": "Taken"})
    assert cards.table.format == "workbook"
    with pytest.raises(Problem, match="cannot be edited"):
        cards.do(items.delete_rows, [0])
    cards.convert()
    assert cards.text().endswith("    items: c-2.csv  # Mine.\n    headings: 1\n")
    assert [cards.printed(key) for key in ("name", "count", "text", "cost")] == [
        ["Ace", "Bee"],
        ["2", "1"],
        ["Draw **two**", "+1 Action"],
        ["-1", "@2"],
    ]
    assert ",+" not in cards.text("c-2.csv") and ",@" not in cards.text("c-2.csv")
    assert cards.files.read(cards.printed("art")[0]).startswith(b"\x89PNG")
    assert (cards.files.folder / name).read_bytes() == data and not cards.table.read_only


@pytest.mark.parametrize(
    ("name", "text"),
    [("c.json", '{"cards": [{"Title": "Ace", "maxSpeed": 4, "desc": "a, {{ b"}, {"Title": "Bee", "maxSpeed": null}]}'),
     ("c.yaml", "Ace: {cost: 1}\nBee: {cost: 2}\n"), ("c.yaml", "- [Name, Count]\n- [Ace, 2]\n"), ("c.json", '["a;b", "c;d"]'),
     ("c.wiki", "{{card|title=Ace|type=Thing|text=Draw.|bgcolor=600}}")],
)  # fmt: skip
def test_another_list_is_converted(editor, name, text):
    cards = editor(f"{HEAD}    items: {name}\n", {name: text})

    def pieces():
        found = cards.load().components[0].items
        return [
            (
                item.id,
                item.layout and item.layout.value,
                {key: value for key, value in item.fields.items() if value != ""},
            )
            for item in found
        ]

    before = pieces()
    assert cards.table.format == "other"
    cards.convert()
    assert (cards.table.file, pieces()) == ("c.csv", before)


def test_a_list_that_csv_cannot_hold_is_not_converted(editor):
    with pytest.raises(Problem, match="cannot hold"):
        editor(HEAD + "    items: c.json\n", {"c.json": '[{"name": "A", "tags": ["x"]}]'}).convert()


def test_a_picture_gets_a_safe_free_name(editor):
    files = editor("", {"art/Elf.PNG": picture("red")}).files
    names = ["..\\..\\My Elf!.JPG", "CON.png", "elf.png", "/.png/..", "{{ x }}"]
    assert [add_picture(files, name, picture("blue"))[1] for name in names] == [
        "art/my-elf.png",
        "art/con_.png",
        "art/elf-2.png",
        "art/picture.png",
        "art/x.png",
    ]
    changes, name = add_picture(
        files, "a.svg", svg := b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'
    )
    files.apply("Add", changes, {name: ""})
    assert add_picture(files, "a.svg", svg) == ({"art/a.svg": svg}, "art/a.svg")


@pytest.mark.parametrize(
    ("name", "data"),
    [("a.png", b"text"), ("a.png", picture("red")[:60]), ("a.svg", b"<html/>"), ("a.svg", b"")],
)
def test_what_is_no_picture_is_refused(editor, name, data):
    with pytest.raises(Problem):
        add_picture(editor("").files, name, data)
