"""What only workbooks have: formats, formulas, hidden parts and pictures."""

import datetime
import re
from pathlib import Path

import openpyxl
import pytest
import samples
from readback import Built
from samples import picture
from workbooks import Sheet, ods, repacked, xls, xlsx

import pnp
from pnp.model.diagnostics import Report
from pnp.model.formatted import Format, runs_of
from pnp.read.folder import Folder
from pnp.read.item_lists import read_lists
from pnp.read.list_request import ListOptions, ListUse

any_workbook = pytest.mark.parametrize("writer", [xlsx, xls, ods])
SHEET = "xl/worksheets/sheet1.xml"


def built(data, suffix="xlsx", **options):
    Path(name := f"c.{suffix}").write_bytes(data)
    result = pnp.build(name, **options)
    return Built(result.folder).kit, {found.code: found for found in result.diagnostics}


def cell_runs(name):
    """Those of the first card's text."""
    (found,) = read_lists(Path(name).resolve(), Folder(Path()), Report(), ListOptions(), ListUse())
    return list(runs_of(found.items.value[0].value["text"].value))


def with_sheet(data, old, new):
    return repacked(data, lambda name, xml: re.sub(old, new, xml) if name == SHEET else xml)


@any_workbook
def test_runs_keep_their_look(writer):
    text = [("Draw ", ""), ("two", "bold"), (" or ", ""), ("three", "struck"), (" now", "italic")]
    rows = [
        ["Name", "Text", "Worth", "Gas"],
        ["A", text, [("10", ""), ("3", "raised")], [("H", ""), ("2", "lowered")]],
    ]
    kit, _ = built(writer(Sheet(rows)), writer.__name__, strict=True)
    assert "Bold" in kit.find("two", 2)[0].font and "Bold" not in kit.find("Draw", 2)[0].font
    assert "It" in kit.find("now", 2)[0].font
    struck, letters = kit.find("three", 2)[0], kit.document[1].get_textpage()
    band = (
        kit.image(2, 508)
        .convert("L")
        .crop([round(n * 20) for n in (struck.left, struck.top, struck.right, struck.bottom)])
    )
    assert any(band.crop((0, y, band.width, y + 1)).getextrema()[1] < 120 for y in range(band.height))
    bottoms = {
        letters.get_text_range(n, 1): letters.get_charbox(n)[1]
        for n in reversed(range(letters.count_chars()))
    }
    assert bottoms["3"] > bottoms["1"] + 2 and bottoms["2"] < bottoms["H"] - 1


@any_workbook
def test_a_run_after_an_emoji_keeps_its_place(writer):
    text = [("🔥🔥 Deal ", ""), ("two", "bold"), (" now", "")]
    Path(name := f"c.{writer.__name__}").write_bytes(writer(Sheet([["Name", "Text"], ["A", text]])))
    assert cell_runs(name) == [("🔥🔥 Deal ", Format.PLAIN), ("two", Format.BOLD), (" now", Format.PLAIN)]


def test_ods_strikes_a_run_by_the_type_of_its_line_alone():
    data = ods(Sheet([["Name", "Text"], ["A", [("Draw ", ""), ("two", "struck")]]]))
    Path("c.ods").write_bytes(
        repacked(data, lambda _, xml: xml.replace(b'-style="solid"', b'-type="single"'))
    )
    assert cell_runs("c.ods") == [("Draw ", Format.PLAIN), ("two", Format.STRUCK)]


@pytest.mark.parametrize(
    ("text", "places", "shown"),
    [
        ("0.333333333333333", "", "0.333333333"),
        ("0,333333333333333", "", "0,333333333"),
        ("0.333333333333333", 'n:decimal-places="15"', "0.333333333333333"),
    ],
)
def test_ods_shortens_a_number_that_has_no_format(text, places, shown):
    styles = (
        '<n:number-style xmlns:n="urn:oasis:names:tc:opendocument:xmlns:datastyle:1.0" style:name="N">'
        f'<n:number {places}/></n:number-style><style:style style:name="c" style:data-style-name="N"/>'
    )

    def as_number(_, xml):
        cell = rb'<table:table-cell table:style-name="c" office:value="0.333333333333333">\1'
        xml = re.sub(rb"<table:table-cell>(<text:p><[^>]*>0)", cell, xml)
        return xml.replace(b"<office:body>", styles.encode() + b"<office:body>")

    Path("c.ods").write_bytes(repacked(ods(Sheet([["Name", "Text"], ["A", text]])), as_number))
    assert cell_runs("c.ods") == [(shown, Format.PLAIN)]


@pytest.mark.parametrize(("number", "value", "shown"), [(44, 5, "$5.00"), (47, 90 / 86400, "01:30.0")])
def test_built_in_formats_that_a_file_names_only_by_number(number, value, shown):
    data = samples.xlsx({"S": [["Name", "Text"], ["A", (value, "0.00")]]})
    Path("c.xlsx").write_bytes(
        repacked(data, lambda _, xml: xml.replace(b'numFmtId="2"', b'numFmtId="%d"' % number))
    )
    assert cell_runs("c.xlsx") == [(shown, Format.PLAIN)]


@any_workbook
def test_formats_change_no_logic_and_reach_the_rulebook(writer, build):
    rows = [["Name", "Type", "Cost"], ["A", [("Spell", "bold")], [("2", "italic")]], ["B", "Relic", 3]]
    output = build(
        """
        components:
          c: {kind: card, items: c.xlsx, layout: [{text: "{{ 'Is ' ~ item.type | upper }} {{ item.cost }}", inset: 5}]}
        checks: [{expect: "count(c, type='Spell') == 1 and sum(c, 'cost') == 5"}]
        """,
        {"c.xlsx": writer(Sheet(rows)), "rules.md": "Play a {{ c.A.type }} first."},
    )
    assert "Bold" in output.kit.find("SPELL", 2)[0].font and "Bold" not in output.kit.find("RELIC", 2)[0].font
    assert (
        "Bold" in output.rulebook.find("Spell")[0].font
        and "Bold" not in output.rulebook.find("first")[0].font
    )


@any_workbook
def test_hidden_columns_stay_off_the_card_and_hidden_rows_print(writer, build):
    rows = [["Name", "Secret", "Text", "Count"], ["Ace", "nerf", "old", 2], ["Cut", "no", "gone", 1]]
    data = writer(Sheet(rows, hidden_rows=[2], hidden_columns=[1, 2, 3]))
    kit, notes = built(data, writer.__name__, strict=True)
    assert kit.painted[1].startswith("Ace Ace Cut C") and "hidden_rows: skip" in notes["hidden-row"].hint
    game = "components: {c: {kind: card, items: c.xlsx, hidden_rows: skip, layout: [{text: '{{ item.text }} {{ item.secret }}', inset: 5}]}}"
    assert build(game, {"c.xlsx": data}).kit.painted[1].startswith("old nerf old nerf Demo")


@any_workbook
def test_a_title_merged_across_the_sheet_is_no_card(writer):
    rows = [["Name", "Type", "Text"], ["River"], ["Otter", "Beast", "Swim."]]
    kit, notes = built(writer(Sheet(rows, merged_rows=[1])), writer.__name__, strict=True)
    assert "River" not in kit.text and notes["skipped-row"].line == 2


@any_workbook
@pytest.mark.parametrize("headings", [["Name", "Text", "Art"], ["Name", "Text"]])
def test_a_picture_on_a_row_is_its_art(writer, headings):
    pictures = {(0, 3): picture("blue"), (1, 2): picture("red"), (2, 2): picture("lime")}
    sheet = Sheet([headings, ["Ace", "x"], ["Bee", "y"]], pictures=pictures)
    kit, notes = built(writer(sheet), writer.__name__, strict=True)
    for name, color in (("Ace", (255, 0, 0)), ("Bee", (0, 255, 0))):
        left, _, right, _ = kit.areas(2, color)
        assert left < kit.find(name, 2)[0].x < right < left + 60
    assert notes["sheet-picture"].line == 1 and not kit.areas(2, (0, 0, 255))


def test_a_picture_anchored_to_the_page_is_the_art_of_the_row_under_it():
    data = xlsx(Sheet([["Name", "Text"], ["Ace", "x"], ["Bee", "y"]], pictures={(1, 2): picture("red")}))

    def loose(name, xml):
        xml = re.sub(rb"<from>.*</from>", b'<pos x="0" y="%d"/>' % (32 * 12700), xml)
        return xml.replace(b"oneCellAnchor", b"absoluteAnchor")

    Path("c.xlsx").write_bytes(repacked(data, loose))
    assert [bool(item.fields["art"]) for item in pnp.load("c.xlsx").components[0].items] == [False, True]


def test_a_picture_inside_a_cell_is_its_art():
    link = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    parts = {
        "xl/metadata.xml": '<metadata><futureMetadata><bk><rvb i="0"/></bk></futureMetadata><valueMetadata><bk><rc t="1" v="0"/></bk></valueMetadata></metadata>',
        "xl/richData/rdrichvalue.xml": '<rvData><rv s="0"><v>5</v><v>0</v></rv></rvData>',
        "xl/richData/rdrichvaluestructure.xml": '<all><s><k n="CalcOrigin"/><k n="_rvRel:LocalImageIdentifier"/></s></all>',
        "xl/richData/richValueRel.xml": f'<all xmlns:r="{link}"><rel r:id="a"/></all>',
        "xl/richData/_rels/richValueRel.xml.rels": f'<all><link Id="a" Type="{link}/image" Target="../media/a.png"/></all>',
        "xl/media/a.png": picture("red"),
    }
    data = with_sheet(xlsx(Sheet([["Name", "Art"], ["A", "#VALUE!"]])), b't="e"', b't="e" vm="1"')
    data = repacked(data, lambda name, xml: {name: xml, **parts} if name == SHEET else xml)
    assert built(data, strict=True)[0].areas(2, (255, 0, 0))


def prefixed(name, xml):
    return re.sub(rb"<(/?)(?=\w)", rb"<\1x:", xml).replace(b"xmlns=", b"xmlns:x=") if name == SHEET else xml


def strict(name, xml):
    return re.sub(
        rb"http://schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006/",
        rb"http://purl.oclc.org/ooxml/\1/",
        xml,
    )


@pytest.mark.parametrize("dialect", [lambda name, xml: xml, prefixed, strict])
@pytest.mark.parametrize("result", [b"<v></v>", b"<v>0</v>", b""])
def test_a_formula_that_was_never_calculated_in_any_dialect(dialect, result):
    rows = [["Name", "Count", "Text"], ["River"], ["A", 1, "x"]]
    assert "River" not in built(repacked(xlsx(Sheet(rows, merged_rows=[1])), dialect))[0].text
    data = with_sheet(xlsx(Sheet([*rows, ["B", "=B3*3"]])), rb"<v ?/>|<v></v>", result)
    Path("c.xlsx").write_bytes(repacked(data, dialect))
    (fault,) = [found for found in pnp.check("c.xlsx").diagnostics if found.severity == "error"]
    assert (fault.code, fault.line) == ("bad-cell", 4) and "never calculated" in fault.message


def test_a_calculated_zero_is_a_zero():
    data = with_sheet(xlsx(Sheet([["Name", "Cost"], ["A", "=1-1"]])), rb"<v ?/>|<v></v>", b"<v>0</v>")
    data = repacked(data, lambda name, xml: xml.replace(b'fullCalcOnLoad="1"', b""))
    assert built(data, strict=True)[0].painted[1].startswith("A 0")


def test_a_damaged_sheet_costs_only_itself():
    data = samples.xlsx({"Bad": [["Name"], ["Eel"]], "Good": [["Name"], ["Otter"]]})
    kit, found = built(with_sheet(data, b"</row>", b""))
    assert "Otter" in kit.pages[1] and "'Bad' is damaged" in found["skipped-sheet"].message


# Each agrees with LibreOffice, but for General, where Excel shows fewer digits.
@pytest.mark.parametrize("writer", [samples.xlsx, samples.xls])
@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (1 / 3, "General", "0.333333333"),
        (1e-5, "General", "0.00001"),
        (1e21, "General", "1E+21"),
        (-0.2, "0", "0"),
        (2, "+0;-0;0", "+2"),
        (1234.5, "0.00E+00", "1.23E+03"),
        (5, '[>=10]"big";0" gold"', "5 gold"),
        (1, '[=1]0" card";0" cards"', "1 card"),
        (34, '0" x "0', "3 x 4"),
        (7, '000"/120"', "007/120"),
        (1234567, '#,##0.0,"k"', "1,234.6k"),
        (2.5, '# ?/?" in"', "2 1/2 in"),
        ("txt", '@" pts"', "txt pts"),
        ("secret", ";;;", ""),
        (datetime.datetime(2024, 3, 1, 15, 5), "d mmm yy h:mm AM/PM", "1 Mar 24 3:05 PM"),
    ],
)
def test_number_formats(writer, value, code, shown):
    Path(name := f"c.{writer.__name__}").write_bytes(writer({"S": [["Name", "Text"], ["A", (value, code)]]}))
    assert str(pnp.load(name).components[0].items[0].fields["text"]) == shown
    assert pnp.check(name, strict=True).ok


@pytest.mark.parametrize(("value", "code"), [(7, r"000\/120"), (45000, "[$-407]d. mmmm yyyy")])
def test_a_format_that_is_known_in_part_is_named(value, code):
    kit, found = built(samples.xlsx({"S": [["Name", "Text"], ["A", (value, code)]]}))
    assert code in found["cell-format"].message and (value != 7 or "007/120" in kit.pages[1])


@pytest.mark.parametrize("titles", [("Deck 3", "Deck", "Deck!"), ("Колода 3", "Герои", "Враги")])
def test_sheets_whose_titles_give_the_same_id_all_print(titles, tmp_path):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, title in enumerate(titles):
        sheet = book.create_sheet(title)
        sheet.append(["Name", "Text"])
        sheet.append([f"Card {number}", "Words"])
    book.save(tmp_path / "cards.xlsx")
    names = [
        item.name for component in pnp.load(tmp_path / "cards.xlsx").components for item in component.items
    ]
    assert names == ["Card 0", "Card 1", "Card 2"]
