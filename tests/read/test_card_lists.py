import csv
import datetime
import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from readback import Built
from samples import ods, picture, xls, xlsx

import pnp

ROWS = [["Name", "Count", "Text", "Größe"], ["Bär", 2, "Two\nlines, really; yes", 3], ["Élan", 1, "Go", 4]]
CARDS = [
    (2, {"name": "Bär", "text": "Two\nlines, really; yes", "größe": 3}),
    (1, {"name": "Élan", "text": "Go", "größe": 4}),
]


def delimited(rows, separator=",", encoding="utf-8", end="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(rows)
    return text.getvalue().replace("\n", end).encode(encoding)


def read(name, data):
    Path(name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return [(item.count, item.fields) for item in pnp.load(name).components[0].items]


def found(name, data, severity="error"):
    Path(name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return [d for d in pnp.check(name).diagnostics if d.severity == severity]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    ("encoding", "end"),
    [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-16-be", "\n"), ("cp1252", "\r")],
)
def test_any_separator_encoding_and_line_end(separator, encoding, end):
    assert read("c.csv", delimited(ROWS, separator, encoding, end)) == CARDS


SHAPES = {
    "clean": ROWS,
    "title": [["My deck, second draft"], [], *ROWS],
    "empty rows and columns": [
        [None, *row[:2], None, *row[2:]] for row in [ROWS[0], ROWS[1], [None] * 4, ROWS[2]]
    ],
    "total": [*ROWS, ["Total", 3]],
    "spaces": [[f" {cell}\xa0" for cell in row] for row in ROWS],
    "count of 0": [*ROWS, ["Cut", 0, "Gone", 1]],
}
WRITERS = {"csv": delimited, **{f.__name__: lambda rows, f=f: f({"Cards": rows}) for f in (xlsx, xls, ods)}}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("suffix", WRITERS)
def test_any_shape_in_any_format(suffix, shape):
    assert read(f"c.{suffix}", WRITERS[suffix](SHAPES[shape])) == CARDS


def test_a_table_pasted_in_a_code_fence():
    assert read("c.csv", b"```csv\n" + delimited(ROWS) + b"```\n") == CARDS


def test_a_point_among_decimal_commas_is_questioned():
    assert [(d.code, d.line) for d in found("c.csv", "Name;Kosten\nA;1,5\nB;1.200\n", "warning")] == [
        ("ambiguous-number", 3)
    ]


def test_a_sep_line():
    assert read("c.csv", b"sep=;\r\n" + delimited(ROWS, ";")) == CARDS


@pytest.mark.parametrize(
    "headings",
    [
        "TITLE,Qty,Effect,Image",
        "name,@count,rules,art",
        "Name,# of copies,Text,Picture",
        "Titel,Anzahl,Beschreibung,Bild",
        "Nom,Quantité,Texte,Illustration",
        "Nombre,Cantidad,Descripción,Imagen",
    ],
)
def test_the_usual_headings(headings):
    Path("a.png").write_bytes(picture("red"))
    data = f"{headings}\nAce,2,Win.,a.png\n"
    assert read("c.csv", data) == [(2, {"name": "Ace", "text": "Win.", "art": "a.png"})]
    assert f"'{headings.split(',')[1]}' is the count" in found("c.csv", data, "note")[0].message


def test_names_come_from_short_texts_or_else_the_row():
    assert [f["name"] for _, f in read("c.csv", "Power,Hero\n1,Ann\n2,Bo\n")] == ["Ann", "Bo"]
    assert [f["name"] for _, f in read("c.csv", "Power,Speed\n5,7\n6,8\n")] == [1, 2]


def test_columns_sheet_encoding_and_defaults(build):
    book = xlsx({"Old": [["Name"], ["No"]], "New": [["Name", "Card", "N"], ["x", "Ace", 4]]})
    built = build(
        """
        components:
          a: {kind: card, items: b.xlsx, sheet: new, columns: {name: Card, count: N}, defaults: {type: Spell}}
          b: {kind: card, items: c.csv, encoding: windows-1250}
        """,
        {"b.xlsx": book, "c.csv": "name\nčaj".encode("cp1250")},
    )
    assert [(i["name"], i["count"], i["fields"]["type"]) for i in built.items("a")] == [("Ace", 4, "Spell")]
    assert built.items("b")[0]["name"] == "čaj"


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Größe für Bären"),
        ("cp1251", "Возьмите две карты из колоды"),
        ("cp1250", "Dobierz dwie karty, położone na stół, i odrzuć jedną"),
        ("cp932", "カードを二枚引いて、一枚捨てる"),
    ],
)
def test_a_guessed_code_page_is_named(encoding, text):
    data = delimited([["name", "text"], ["A", text]], encoding=encoding)
    assert read("c.csv", data)[0][1]["text"] == text
    assert any(encoding[2:] in note.message for note in found("c.csv", data, "note"))


@pytest.mark.parametrize("writer", [xlsx, xls])
@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        (3.0, "3"),
        (0.1 + 0.2, "0.3"),
        ((0.25, "0%"), "25%"),
        ((1.5, "0.00"), "1.50"),
        ((7, "000"), "007"),
        ((1200, "#,##0"), "1,200"),
        ((datetime.datetime(2024, 3, 1), "yyyy-mm-dd"), "2024-03-01"),
        ((1.5, "[h]:mm"), "36:00"),
        ((0.3, "# ?/10"), "3/10"),
        ((1.75, "# ?/?"), "1 3/4"),
        ("{{ 1 + 1 }}", "{{ 1 + 1 }}"),
    ],
)
def test_a_cell_prints_as_the_sheet_shows_it(writer, cell, shown):
    Path(name := f"c.{writer.__name__}").write_bytes(writer({"S": [["Name", "Top Speed"], ["Ace", cell]]}))
    assert f"Top Speed: {shown} " in Built(pnp.build(name, strict=True).folder).kit.pages[1]


def test_a_decimal_comma_prints_as_typed_and_counts(build):
    game = "components: {c: {kind: card, items: c.csv}}\nchecks: [{expect: \"sum(c, 'cost') == 4\"}]"
    assert "1,5" in build(game, {"c.csv": "Name;Kosten\nA;1,5\nB;2,5\n"}).kit.pages[1]


def test_a_bare_workbook_gives_a_deck_for_each_sheet_with_cards():
    Path("b.xlsx").write_bytes(
        xlsx({"Heroes": ROWS, "Empty": [], "Notes": [["To do"], ["Test it"]], "Big Foes": ROWS[:2]})
    )
    assert [(c.id, c.count) for c in pnp.load("b.xlsx").components] == [("heroes", 3), ("big_foes", 2)]


@pytest.mark.parametrize(
    ("name", "data", "code", "line", "words"),
    [
        ("c.csv", "name,count\nA,\nB,-1\n", "bad-count", 3, "-1"),
        ("c.csv", 'name,count,text\nA,1,"two\nlines"\nB,1a,x\n', "bad-count", 4, "1a"),
        ("c.csv", "name,count\nA,2.5\n", "bad-count", 2, "2.5"),
        ("c.csv", "name;count\nA;1.000\n", "bad-count", 2, "1000"),
        ("c.csv", "name,text,Text\nA,b,c\n", "repeated-key", 1, "'text'"),
        ("c.csv", "name,text\nA,one, two\n", "bad-table", 2, "'two'"),
        ("c.csv", 'name,text\nA,"open\nB,b\n', "bad-table", 2, "quotes"),
        ("c.csv", "name,art\nA,\nB,b.png\n", "missing-file", 3, "b.png"),
        ("c.csv", "name,text\n", "empty", 1, "no cards"),
        ("c.xlsx", xlsx({"S": [["Name", "Cost"], ["A", "#DIV/0!"]]}), "bad-cell", 2, "#DIV/0!"),
        ("c.xlsx", xlsx({"S": [["Name", "Cost"], ["A", "=1+1"]]}), "bad-cell", 2, "formula"),
        ("c.xlsx", xlsx({"S": ROWS})[:900], "unreadable-file", 1, "damaged"),
    ],
    ids=lambda value: "bytes" if isinstance(value, bytes) else None,
)
def test_each_fault_has_its_row_and_its_cause(name, data, code, line, words):
    (fault,) = found(name, data)
    assert (fault.code, fault.line) == (code, line) and words in fault.message and fault.hint


CELLS = st.text("ab ,;\t\"'\né€", min_size=1, max_size=12).map(str.strip).filter(bool)


@given(st.lists(CELLS, min_size=1, max_size=5), st.sampled_from(",;\t"), st.sampled_from(["utf-8", "utf-16"]))
def test_what_a_spreadsheet_saves_reads_back(texts, separator, encoding):
    rows = [["name", "text"], *([f"C{n}", text] for n, text in enumerate(texts))]
    assert [fields["text"] for _, fields in read("c.csv", delimited(rows, separator, encoding))] == texts


@given(
    st.binary(max_size=40),
    st.sampled_from(["csv", "xlsx", "ods", "yaml", "wiki"]),
    st.sampled_from([b"", b"name,count\n", b"PK\3\4"]),
)
def test_any_bytes_give_cards_or_a_diagnostic(data, suffix, start):
    try:
        read(f"c.{suffix}", start + data)
    except pnp.GameError as fault:
        assert all(d.file and d.hint for d in fault.diagnostics if d.severity == "error") and str(fault)


@pytest.mark.parametrize("rows", ["", "Name,Text\n", "Name,Text\n,\nName,Text\n"])
def test_a_list_with_only_headings_has_no_cards(rows, tmp_path):
    (tmp_path / "cards.csv").write_text("Name,Text\n" + rows)
    assert "empty" in [found.code for found in pnp.check(tmp_path / "cards.csv").diagnostics]
