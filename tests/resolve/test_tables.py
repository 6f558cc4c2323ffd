"""Tables are plain data: every row and column arrives as it was typed, and nothing prints."""

import io
import json

import openpyxl
import pytest

import pnp

CARD = 'components:\n  cards: {kind: card, items: [{name: Ace, text: "{{ %s }}"}]}\n'


def value(game, tables, expression, files=None):
    return (
        pnp.load(game(f"tables:\n  {tables}\n" + CARD % expression, files))
        .components[0]
        .items[0]
        .fields["text"]
    )


def test_no_row_is_dropped_and_no_column_renamed(game):
    rows = "Title,Qty,Move Cost,Back\nSea,0,1,x\nHill,2,2,y\nLone,,,\nTotal,2,3,\n"
    expression = "each(tables.t, 'title ~ qty ~ move_cost ~ back') | join('/') }} {{ tables.t.count"
    assert value(game, "t: t.csv", expression, {"t.csv": rows}) == "Sea01x/Hill22y/Lone/Total23 4"


def test_loops_conditions_names_and_defaults(game):
    table = "t: {defaults: {z: 7}, items: [{a: '{{ b }}', pnp: {for: n in range(4), let: {b: '{{ n * 2 }}'}, if: item.a != 2}}, {c: 1}]}"
    assert value(game, table, "each(tables.t, 'a ~ c ~ z') | join('/')") == "07/47/67/17"


def test_a_workbook_gives_the_sheet_with_the_tables_name(game, faults):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for title, rows in {
        "Cards": [["Name"], ["Ace"]],
        "Land": [["Our land"], ["Q", "Art"], [4, "Hill"]],
    }.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data)
    files = {"b.xlsx": data.getvalue()}
    table = "land: {items: b.xlsx, columns: {kind: Art}}"
    assert value(game, table, "tables.land[0].kind ~ tables.land[0].q", files) == "Hill4"
    (found,) = faults("tables: {t: b.xlsx}\n" + CARD % 1, files)
    assert found.code == "missing-key" and "Land" in found.hint


@pytest.mark.parametrize(
    ("table", "code", "file", "line"),
    [
        ("t.csv", "bad-cell", "t.csv", 3),
        ("gone.csv", "missing-file", "game.yaml", 3),
        ("{item: t.csv}", "unknown-key", "game.yaml", 3),
        ("{items: [a], sheet: B}", "unknown-key", "game.yaml", 3),
        ("[[1, 2]]", "wrong-type", "game.yaml", 3),
        ("[{a: '{{ nothing }}'}]", "undefined", "game.yaml", 3),
        ("{map: 999 x 999}", "limit", "game.yaml", 3),
        ("{map: 2 x 2, diagonals: yes}", "unknown-key", "game.yaml", 3),
        ("{map: 2 x 2, items: [{at: C9}]}", "unknown-place", "game.yaml", 3),
        ("{items: twice.csv, shape: flat}", "bad-map", "twice.csv", 4),
        ("\n  {map: 'ab', legend: {a: Sea}}", "bad-map", "game.yaml", 4),
    ],
)
def test_a_fault_has_its_row_even_in_an_unused_table(faults, table, code, file, line):
    files = {"t.csv": "a,b\n1,2\n3,#REF!\n", "twice.csv": "q,r\n0,0\n1,0\n0,0\n"}
    found = faults(f"tables: {{t: {table}}}\n" + CARD % 1, files)
    assert [(each.code, each.file, each.line) for each in found] == [(code, file, line)]


def test_a_component_named_tables_keeps_its_name(game):
    text = CARD % "tables.count" + "  tables: {kind: token, items: [{name: Oak, count: 3}]}\n"
    assert pnp.load(game(text)).components[0].items[0].fields["text"] == 3


def test_a_changed_table_redraws_a_cached_piece_and_is_copied(build, cli, tmp_path):
    text = "tables: {t: t.csv}\ncomponents:\n  cards: {kind: card, items: [Ace], layout: [{text: '{{ tables.t[0].a }}', inset: 9}]}\n"
    assert "Before" in build(text, {"t.csv": "a,b\nBefore,Unseen\n"}).kit.text
    built = build(text, {"t.csv": "a,b\nAfter,Unseen\n"})
    assert "After" in built.kit.text and "Unseen" not in built.kit.text + json.dumps(built.manifest)
    (tmp_path / "demo" / "game.yaml").rename(tmp_path / "demo" / "lone.yaml")
    assert cli("new", "copy", "--from", tmp_path / "demo" / "lone.yaml").exit_code == 0
    assert (tmp_path / "copy" / "t.csv").read_text() == "a,b\nAfter,Unseen\n"
