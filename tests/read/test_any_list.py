"""Each kind of list, in every format that can hold it."""

import csv
import io
import json
from pathlib import Path

import pytest
import yaml
from readback import Built
from samples import ods, picture, xls, xlsx

import pnp


def records(rows):
    return [dict(zip(rows[0], row, strict=False)) for row in rows[1:]]


def as_csv(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode()


SHEETS = {"csv": as_csv, **{f.__name__: lambda rows, f=f: f({"Cards": rows}) for f in (xlsx, xls, ods)}}
FORMATS = SHEETS | {
    "yaml": lambda rows: yaml.safe_dump(records(rows), sort_keys=False).encode(),
    "json": lambda rows: json.dumps(records(rows), indent="\t").encode(),
}
any_format = pytest.mark.parametrize("suffix", FORMATS)
any_sheet = pytest.mark.parametrize("suffix", SHEETS)
RED, GREEN = (255, 0, 0), (0, 255, 0)


def write(suffix, rows):
    Path("red.png").write_bytes(picture("red", (750, 1050)))
    Path("lime.png").write_bytes(picture("lime", (750, 1050)))
    Path(name := f"c.{suffix}").write_bytes(FORMATS[suffix](rows))
    return name


def built(suffix, rows, **options):
    result = pnp.build(write(suffix, rows), **{"strict": True, **options})
    return Built(result.folder), {found.code: found for found in result.diagnostics}


def cards(name, **options):
    return [(item.name, item.count) for c in pnp.load(name, **options).components for item in c.items]


@any_format
@pytest.mark.parametrize(
    "headings",
    ["label item-count desc img", "Title Quantity Description Image", "cardName Qty cardText imageFile"],
)
def test_usual_words_are_understood(suffix, headings):
    output, notes = built(
        suffix, [headings.split(), ["Otter", 3, "Swim.", "red.png"], ["Heron", 2, "Wait.", None]]
    )
    assert [(item["name"], item["count"]) for item in output.items("cards")] == [("Otter", 3), ("Heron", 2)]
    assert output.kit.painted[1].startswith("Otter Swim. " * 3 + "Heron Wait. " * 2) and output.kit.areas(
        2, RED
    )
    assert f"'{headings.split()[1]}' is the count" in notes["columns"].message


@any_format
def test_a_newly_understood_column_keeps_its_name(suffix, build):
    rows = [["label", "item-count", "desc"], ["Otter", 3, "Swim."]]
    output = build(
        f"""
        components: {{c: {{kind: card, items: c.{suffix}}}}}
        checks: [{{expect: "c.Otter.desc == c.Otter.text and c.Otter.label == 'Otter' and c.Otter.item_count == 3"}}]
        """,
        {f"c.{suffix}": FORMATS[suffix](rows)},
    )
    assert output.count("c") == 3 and (suffix == "json" or output.items("c")[0]["fields"]["desc"] == "Swim.")


@any_format
@pytest.mark.parametrize("heading", ["desc", "img", "label", "item_count", "back", "front", "color"])
@pytest.mark.parametrize("where", ["inline", "file"])
def test_a_games_own_layout_keeps_its_meaning_of_a_column(suffix, heading, where, build):
    value = {"item_count": 4, "img": "x.png", "color": "red"}.get(heading, "Mine")
    elements = f'[{{text: "{{{{ item.name }}}} has {{{{ item.{heading} }}}}", inset: 5}}]'
    files = {
        f"c.{suffix}": FORMATS[suffix]([["name", heading], ["Ace", value]]),
        "layouts/own.yaml": elements,
    }
    layout = elements if where == "inline" else "[{use: own}]"
    output = build(f"components: {{c: {{kind: card, items: c.{suffix}, layout: {layout}}}}}", files)
    assert (
        output.count("c") == 1
        and len(output.kit) == 2
        and output.kit.painted[1].startswith(f"Ace has {value} ")
    )


def test_columns_and_hide_win_over_a_guess(build):
    output = build(
        "components: {c: {kind: card, items: c.csv, columns: {flavor: desc}, layout: [{use: card, with: {hide: [back, color]}}]}}",
        {"c.csv": "name,desc,back,color\nAce,Old.,Secret,#ff0000\n"},
    )
    assert "Italic" in output.kit.find("Old.", 2)[0].font.replace("It", "Italic")
    assert "Secret" not in output.kit.text and not output.kit.areas(2, RED)


@any_sheet
@pytest.mark.parametrize("word", ["Art", "Name", "Type", "Text"])
def test_a_full_first_row_is_the_headings(suffix, word):
    rows = [["Category", "Prompt"], ["Sport", "Who won?"], [word, "Who painted it?"], ["Music", "Who sang?"]]
    assert [name for name, _ in cards(write(suffix, rows))] == ["Sport", word, "Music"]


@any_sheet
def test_a_title_as_wide_as_the_table_gives_way_to_plain_headings(suffix):
    output, notes = built(suffix, [["My deck", "draft"], ["Name", "Count"], ["Ace", 2]])
    assert output.count("cards") == 2 and "--headings 1" in notes["skipped-row"].hint


@any_sheet
@pytest.mark.parametrize(
    "rows",
    [
        [[1, "Otter", 1, "Swim."], [2, "Heron", 3, "Wait."]],
        [["Otter", "Swim across the river."], ["Heron", "Wait for one turn."]],
        [["Otter", "red.png"], ["Heron", "lime.png"]],
    ],
)
def test_a_list_with_no_headings_loses_no_card(suffix, rows):
    output, found = built(suffix, rows, strict=False)
    assert [item["name"] for item in output.items("cards")] == ["Otter", "Heron"]
    assert found["no-heading"].severity == "warning" and "--headings" in found["no-heading"].hint


def test_headings_can_be_stated(cli, build):
    name = write("csv", [[2, "Otter"], [3, "Heron"]])
    assert cards(name, headings="Count,Name") == [("Otter", 2), ("Heron", 3)]
    assert len(cards(name, headings=1)) == 1 and len(cards(name, headings="none")) == 2
    assert cli("new", "mine", "--from", name, "--headings", "Count,Name").exit_code == 0
    assert cards("mine") == [("Otter", 2), ("Heron", 3)]
    assert cli("check", "mine", "--headings", "1").exit_code == 2


@any_sheet
def test_repeated_headings_take_their_groups_title(suffix):
    rows = [
        [None, None, "Needs", None, "Gives"],
        ["Name", "Cost", "Wood", "Ore", "Wood", "Ore"],
        ["Mill", 1, 2, 3, 4, 5],
    ]
    assert "Needs Wood: 2 Needs Ore: 3 Gives Wood: 4 Gives Ore: 5" in built(suffix, rows)[0].kit.painted[1]


@any_format
@pytest.mark.parametrize(
    "options", [["Option1", "Option2"], ["Success", "Failure"], ["Answer A", "Answer B"]]
)
def test_no_option_becomes_the_title(suffix, options):
    rows = [["Id", "Description", *options], [1, "It leaks.", "Mend", "Move"], [2, "Ice.", "Break", "Sleep"]]
    assert f"{options[0]}: Mend {options[1]}: Move" in built(suffix, rows)[0].kit.painted[1]


@any_sheet
def test_section_titles_are_passed_over_only_where_they_cannot_be_cards(suffix):
    rows = [["count", "name", "text"], ["River"], [2, "Otter", "Swim."], ["Marsh"], ["1x", "Heron", "Wait."]]
    output, notes = built(suffix, rows)
    assert output.count("cards") == 3 and "'Marsh'" in notes["skipped-row"].message
    output, notes = built(suffix, [[row[1], row[0], row[2]] if row[1:] else row for row in rows])
    assert output.count("cards") == 5 and "count of 0" in notes["lone-cell"].hint


@any_format
def test_a_back_column_makes_two_sides(suffix):
    rows = [
        ["name", "text", "back"],
        ["Otter", "Swim.", "red.png"],
        ["Heron", "Wait.", "lime.png"],
        ["Pike", "Bite.", "Fish"],
    ]
    kit = built(suffix, rows)[0].kit
    assert "Back" not in kit.pages[2] and kit.areas(4, RED) and kit.areas(4, GREEN) and "Fish" in kit.pages[3]
    kit = built(suffix, [["Front", "Back"], ["3 × 4", 12], ["otter", "Loutre"]])[0].kit
    assert kit.painted[2].startswith("3 × 4 otter C") and kit.painted[3].startswith("12 Loutre C")


@any_format
def test_a_color_column_colours_the_card(suffix):
    kit = built(suffix, [["name", "color"], ["A", "#ff0000"], ["B", "lime"], ["C", "W/U"], ["D", 100]])[0].kit
    assert kit.areas(2, RED) and kit.areas(2, GREEN)
    assert kit.painted[1].startswith("A B Color: lime C Color: W/U D Color: 100")


@any_format
@pytest.mark.parametrize("headings", [["image", "count"], ["front", "count", "name"]])
def test_a_list_of_pictures_is_a_list_of_finished_cards(suffix, headings):
    kit = built(suffix, [headings, ["red.png", 1, "Ace"][: len(headings)]], bleed=0, marks="none")[0].kit
    left, top, right, bottom = kit.areas(2, RED)
    assert (right - left, bottom - top) == pytest.approx((63.5, 88.9), abs=0.3) and "Ace" not in kit.pages[1]


@any_format
def test_an_address_is_never_fetched_and_costs_only_the_picture(suffix):
    rows = [["name", "image"], *([f"C{n}", f"https://example.invalid/{n}.jpg"] for n in range(9))]
    output, found = built(suffix, rows, strict=False)
    assert output.count("cards") == 9 and "9 items" in found["art-address"].message


@any_format
def test_a_bare_name_finds_its_picture_in_a_subfolder(suffix):
    Path("art/birds").mkdir(parents=True)
    Path("art/birds/Heron.PNG").write_bytes(picture("blue"))
    output, notes = built(suffix, [["name", "image"], ["Heron", "heron"]])
    assert output.kit.areas(2, (0, 0, 255)) and "art/birds/Heron.PNG" in notes["picture-found"].message


@any_format
@pytest.mark.parametrize("price", ["$3", "1,500", "50%", "X"])
def test_text_is_not_multiplied(suffix, price, faults):
    game = f'components: {{c: {{kind: card, items: c.{suffix}, defaults: {{text: "{{{{ item.price * 2 }}}}"}}}}}}'
    (fault,) = faults(game, {f"c.{suffix}": FORMATS[suffix]([["name", "price"], ["A", price]])})
    assert f"a number is needed, not '{price}'" in fault.message


def test_signs_and_icons_still_repeat(game):
    text = "{{ '*' * 3 }} {{ 'o' * 2 }} {{ item.sign * 2 }}"
    folder = game(
        f'components: {{c: {{kind: card, items: c.csv, defaults: {{text: "{text}"}}}}}}',
        {"c.csv": "name,sign\nA,★\nB,:coin:\n"},
    )
    assert [i.fields["text"] for i in pnp.load(folder).components[0].items] == [
        "*** oo ★★",
        "*** oo :coin::coin:",
    ]


OTTERS, PIKES = [{"Title": "Otter", "Quantity": 2, "Subtype": None}], [{"name": "Pike"}]


@pytest.mark.parametrize("dump", [json.dumps, yaml.safe_dump])
@pytest.mark.parametrize(
    ("data", "decks"),
    [
        ({"cards": OTTERS}, {"cards": 2}),
        ({"name": "Pond", "tags": ["wet"], "data": {"cards": OTTERS}}, {"cards": 2}),
        ({"beasts": OTTERS, "fish": PIKES}, {"beasts": 2, "fish": 1}),
        ({"Otter": {"count": 2}, "Pike": {"text": "Bite."}}, {"cards": 3}),
        ([["Name", "Count"], ["Otter", 2]], {"cards": 2}),
        (["Otter", "Pike"], {"cards": 2}),
    ],
)
def test_lists_under_keys(dump, data, decks):
    Path(name := "c.json" if dump is json.dumps else "c.yaml").write_text(dump(data))
    kit = Built(pnp.build(name, strict=True).folder).kit
    assert {c.id: c.count for c in pnp.load(name).components} == decks
    assert "Otter" in kit.pages[1] and "null" not in kit.text


@pytest.mark.parametrize(
    ("text", "line", "hint"),
    [
        ('[\n{"name": "A"},\n]', (2, 3), "comma"),
        ('[\n// cards\n{"name": "A"}]', (2,), "comments"),
        ("[\n{'name': 1}]", (2,), "double quotes"),
        ('```json\n[{"name": "A"}]\n```', (1,), "delete it"),
    ],
)
def test_broken_json_has_its_line_and_cause(text, line, hint):
    Path("c.json").write_text(text)
    (fault,) = pnp.check("c.json").diagnostics
    assert fault.code == "json" and fault.line in line and hint in fault.hint


@any_format
def test_a_git_lfs_pointer_is_no_list(suffix):
    Path(name := f"c.{suffix}").write_text(
        "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n"
    )
    Path("game.yaml").write_text(f"format: 1\nname: A\ncomponents: {{c: {{kind: card, items: {name}}}}}")
    (fault,) = pnp.check("game.yaml").diagnostics
    assert "Git LFS" in fault.message


def test_a_broken_svg_on_many_cards_is_one_error():
    Path("a.svg").write_text("<svg>\n<g>\n</svg>")
    Path("c.csv").write_text("name,art\nA,a.svg\nB,a.svg\n")
    (fault,) = [found for found in pnp.check("c.csv").diagnostics if found.severity == "error"]
    assert (fault.file, fault.line) == ("a.svg", 3) and "2 items" in fault.message


def test_an_empty_json_file_is_called_empty():
    Path("c.json").write_text("\n")
    assert [found.code for found in pnp.check("c.json").diagnostics] == ["empty"]


@pytest.mark.parametrize("writer", [xlsx, xls, ods])
@pytest.mark.parametrize(
    ("title", "rows", "severity"),
    [
        ("Stats", [["Kind", "Total", "Total"], ["Birds", 1, 2]], "warning"),
        ("Old", [["Name", "Count"], ["Eel", "lots"]], "warning"),
        ("Sums", [["Name", "Cost"], ["Eel", "#REF!"]], "warning"),
        ("Notes", [["To do", "Who"], ["Buy sleeves", "me"]], "note"),
        ("Changelog", [["Version", "Description"], ["0.2", "More otters"]], "note"),
    ],
)
def test_a_side_sheet_costs_only_itself(writer, title, rows, severity, cli):
    Path(name := f"b.{writer.__name__}").write_bytes(
        writer({title: rows, "Deck": [["Name"], ["Otter"], ["Heron"]]})
    )
    (found,) = [found for found in pnp.build(name).diagnostics if found.code == "skipped-sheet"]
    assert found.severity == severity and f"'{title}'" in found.message and "--sheet" in found.hint
    assert cli("new", "mine", "--from", name).exit_code == 0
    assert cards(name) == cards("mine") == [("Otter", 1), ("Heron", 1)]
    assert cli("check", name, "--sheet", "deck", "--strict").exit_code == 0
    assert cli("check", name, "--sheet", title).exit_code == (severity == "warning")


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ("- name:A\n        count:3", "yaml-colon"),
        ("- {name: A, text: &more gold}", "yaml-anchor"),
        ("- {name: A, text: [Action]}", "yaml-brackets"),
    ],
)
def test_a_slip_in_yaml_is_told(entry, code, faults):
    (found,) = faults(f"components:\n  c:\n    kind: card\n    items:\n      {entry}\n")
    assert (found.code, found.line) == (code, 7)


def test_a_name_with_a_colon_and_a_used_anchor_are_no_slips(faults):
    assert (
        faults(
            "components:\n  c:\n    kind: card\n    items: [Re:Zero, {name: A, text: &t Go}, {name: B, text: *t}]"
        )
        == []
    )
