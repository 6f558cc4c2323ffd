"""pnp pull and pnp new --from ADDRESS, from the link to the printed card."""

import io
import json
from pathlib import Path

import jsonschema
import openpyxl
import pytest
import samples
import yaml
from readback import Built
from workbooks import repacked

import pnp
from pnp.model import limits
from pnp.model.diagnostics import Problem, Report
from pnp.model.picture import pulled_stem
from pnp.project.editing.conversion import convert_to_csv
from pnp.project.editing.files import GameFiles
from pnp.project.editing.item_table import item_table
from pnp.project.load import Source, load_game

SHEET = "https://docs.google.com/spreadsheets/d/1aB"
LINK, CSV, XLSX = (
    f"{SHEET}/edit?gid=7#gid=7",
    f"{SHEET}/export?format=csv&gid=7",
    f"{SHEET}/export?format=xlsx",
)
FIRST = b"Name,Cost\r\nAce,1\r\nBee,2\r\nCat,3"
SECOND = b"Name,Cost\r\nDog,4\r\nCat,3\r\nAce,5"
ART = "https://art.test/Red%20Ace.png?v=1"
RED, BLUE = (255, 0, 0), (0, 0, 255)


def picture(color, format="PNG"):
    return samples.picture(color, (750, 1050), format)


def workbook(**tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def colors(folder, role="kit", **options):
    """On the last page."""
    pdf = getattr(Built(pnp.build(folder, **options).folder), role)
    return {color for _, color in pdf.image(len(pdf), 40).getcolors(10**6)}


def test_a_pull_says_what_changed(web, linked, cli):
    folder, signed = linked(LINK), "https://doc-0g-sheets.googleusercontent.com/export/x"
    assert "pnp pull downloads it" in cli("build", folder).output and web.asked == []
    web.redirect(CSV, signed)
    web[signed] = FIRST
    assert cli("pull", folder).output.splitlines() == [
        "Contacting docs.google.com",
        "Contacting doc-0g-sheets.googleusercontent.com",
        "cards (cards.csv): 3 rows, new",
    ]
    assert (folder / "cards.csv").read_bytes() == FIRST
    assert cli("pull", folder).output.endswith("3 rows, unchanged\n")
    web[signed] = SECOND
    assert cli("pull", folder).output.splitlines()[2:] == [
        "cards (cards.csv): 3 rows; 1 added, 1 changed, 1 removed",
        "  + Dog",
        "  ~ Ace: cost '1' → '5'",
        "  - Bee",
    ]
    web.asked.clear()
    text = Built(pnp.build(folder, strict=True).folder).kit.text
    assert "Dog" in text and "Bee" not in text and web.asked == []


def test_local_edits_are_never_lost(web, linked, cli):
    folder, web[CSV] = linked(LINK), FIRST
    cli("pull", folder)
    (folder / "cards.csv").write_bytes(mine := FIRST + b"\r\nMine,9")
    web[CSV], before = SECOND, contents(folder)
    result = cli("pull", folder)
    assert result.exit_code == 1 and "edited here since the last pull" in result.output
    assert contents(folder) == before
    assert "kept as cards-edited.csv" in cli("pull", folder, "--force").output
    assert [contents(folder)[name] for name in ("cards.csv", "cards-edited.csv")] == [SECOND, mine]


def test_a_file_from_before_the_first_pull_is_the_designers(web, linked, cli):
    folder, web[CSV] = linked(LINK, files={"cards.csv": SECOND}), FIRST
    assert "did not come from a pull" in cli("pull", folder).output
    assert (folder / "cards.csv").read_bytes() == SECOND


def test_line_ends_that_git_changed_are_no_edit(web, linked, cli):
    folder, web[CSV] = linked(LINK), FIRST
    cli("pull", folder)
    (folder / "cards.csv").write_bytes(FIRST.replace(b"\r", b""))
    web[CSV] = SECOND
    assert cli("pull", folder).exit_code == 0 and (folder / "cards.csv").read_bytes() == SECOND


def test_lists_are_replaced_together_or_not_at_all(web, linked, cli):
    folder = linked(LINK, more=f"  more: {{kind: card, items: lists/more.csv, url: '{SHEET}/edit#gid=8'}}\n")
    web[CSV] = FIRST
    assert cli("pull", folder).exit_code == 1 and list(contents(folder)) == ["game.yaml"]
    web[f"{SHEET}/export?format=csv&gid=8"] = SECOND
    assert cli("pull", folder).exit_code == 0 and contents(folder)["lists/more.csv"] == SECOND


def test_components_share_a_workbook(web, linked, cli):
    more = f"    sheet: A\n  more: {{kind: card, items: ./all.xlsx, sheet: B, url: '{SHEET}/edit#gid=8'}}\n"
    folder = linked(LINK, "all.xlsx", more)
    web[XLSX] = first = workbook(A=[["Name"], ["Ace"]], B=[["Name"], ["Bee"], ["Cat"]])
    assert "more (all.xlsx): 2 rows, new" in cli("pull", folder).output and web.asked == [XLSX]
    web[XLSX] = repacked(first, lambda name, data: data + b"\n" if name.startswith("docProps") else data)
    assert cli("pull", folder).output.count("unchanged") == 2
    web[XLSX] = workbook(A=[["Name"], ["Ace"]], Renamed=[["Name"], ["Bee"]])
    assert cli("pull", folder).exit_code == 1 and (folder / "all.xlsx").read_bytes() == first


@pytest.mark.parametrize(
    ("file", "url", "more", "said"),
    [
        ("../out.csv", LINK, "", "outside the game's folder"),
        (".git/config.csv", LINK, "", "is hidden"),
        ("game.yaml", LINK, "", "cannot be pulled into game.yaml"),
        ("[Ace]", LINK, "", "is for items that come from a file"),
        ("cards.csv", "docs.google.com", "", "needs a web address"),
        (
            "cards.csv",
            LINK,
            f"  more: {{kind: card, items: cards.csv, url: '{SHEET}'}}\n",
            "two different addresses",
        ),
    ],
)
def test_a_wrong_component_writes_nothing(file, url, more, said, web, linked, cli, tmp_path):
    folder, web[CSV] = linked(url, file, more), FIRST
    before = contents(tmp_path)
    result = cli("pull", folder)
    assert result.exit_code == 1 and said in result.output and contents(tmp_path) == before


def test_a_link_does_not_lead_a_pull_out_of_the_folder(web, linked, cli, tmp_path):
    folder = linked(LINK)
    web.update({CSV: f"Name,Art\nAce,{ART}", ART: picture(RED)})
    (tmp_path / "elsewhere").mkdir()
    (folder / "art").symlink_to(tmp_path / "elsewhere")
    assert (
        "outside the game's folder" in cli("pull", folder).output and contents(tmp_path / "elsewhere") == {}
    )


def test_a_game_with_nothing_to_pull(web, cli):
    cli("new", "mine")
    before = contents(Path("mine"))
    assert "Nothing to pull" in cli("pull", "mine").output and contents(Path("mine")) == before


def test_art_prints_once_it_is_pulled_and_follows_its_address(web, linked, cli):
    folder = linked(LINK)
    web.update({CSV: f"Name,Art,Source\nAce,{ART},https://shop.test/ace.png", ART: picture(RED)})
    cli("pull", folder, "--art", "none")
    assert "pnp pull downloads the picture" in cli("build", folder).output and RED not in colors(folder)
    assert "Art: 1 new" in cli("pull", folder).output and set(web.asked) == {CSV, ART}
    assert contents(folder)[pulled_stem(ART) + ".png"] == picture(RED) and RED in colors(folder, strict=True)
    web[ART] = picture(BLUE, "GIF")
    assert "Art:" not in cli("pull", folder, "--art", "missing").output
    assert "Art: 1 changed" in cli("pull", folder).output
    assert [path.suffix for path in (folder / "art/pulled").iterdir()] == [".gif"]
    web.clear()
    assert BLUE in colors(folder, strict=True)


def test_the_name_of_pulled_art_never_changes():
    assert pulled_stem("https://art.test/a/Ace_1.png?v=2") == "art/pulled/ace-1-5c43733122ae"


def test_art_in_layouts_icons_and_the_rulebook(web, game, cli):
    text = """
        values: {host: "https://art.test"}
        icons: {dot: "https://art.test/dot"}
        components:
          cards:
            kind: card
            items: [ace]
            back: https://drive.google.com/file/d/ID/view?usp=sharing
            layout:
              - {image: "{{ values.host }}/{{ item.name }}.png", height: 40}
              - {icon: dot, side: 20, x: 10, y: 50}
    """
    folder = game(text, {"rules.md": f"# Rules\n\n![]({ART})\n"})
    dot = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="blue"/></svg>'
    )
    web.update({"https://art.test/ace.png": picture(RED), "https://art.test/dot": dot, ART: picture(BLUE)})
    web["https://drive.google.com/uc?export=download&id=ID"] = picture(RED)
    assert "Art: 4 new\n" in cli("pull", folder).output
    assert {RED, BLUE} <= colors(folder, backs="none") and BLUE in colors(folder, "rulebook")


def test_art_that_fails_or_was_edited_stays_as_it_was(web, cli):
    addresses = [f"https://art.test/{name}.png" for name in "abc"]
    Path("cards.csv").write_text("Name,Art\n" + "".join(f"C{n},{url}\n" for n, url in enumerate(addresses)))
    web.update(dict.fromkeys(addresses, picture(RED)))
    cli("pull", "cards.csv")
    paths = [Path(pulled_stem(url) + ".png") for url in addresses]
    paths[1].write_bytes(picture((0, 255, 0)))
    web.update({**dict.fromkeys(addresses, picture(BLUE)), addresses[0]: picture(BLUE)[:200]})
    said = cli("pull", "cards.csv").output
    assert "Art: 1 changed, 2 not pulled" in said and "edited here" in said
    assert [path.read_bytes() for path in paths] == [picture(RED), picture((0, 255, 0)), picture(BLUE)]


def test_art_is_found_when_other_processes_draw_the_cards(web, cli, monkeypatch):
    monkeypatch.setenv("PNP_WORKERS", "2")
    Path("cards.csv").write_text("Name,Art\n" + "".join(f"C{n},{ART}{n // 300}\n" for n in range(900)))
    web.update({f"{ART}{n}": picture(RED) for n in range(3)})
    assert "Art: 3 new\n" in cli("pull", "cards.csv").output


def test_one_pull_takes_only_so_many_pictures(web, cli, monkeypatch):
    monkeypatch.setattr(limits, "PULLED_PICTURES", 2)
    addresses = [f"https://art.test/{name}.png" for name in "abc"]
    Path("cards.csv").write_text("Art\n" + "\n".join(addresses))
    web.update(dict.fromkeys(addresses, picture(RED)))
    assert "warning[limit]" in cli("pull", "cards.csv").output and web.asked == addresses[:2]
    assert "Art: 1 new" in cli("pull", "cards.csv", "--art", "missing").output and web.asked == addresses


def test_new_from_a_tab(web, cli):
    web[CSV] = FIRST
    assert cli("new", "sea-war", "--from", LINK).output.startswith("Contacting docs.google.com\n")
    written = yaml.safe_load(Path("sea-war/game.yaml").read_text())
    assert (written["components"]["cards"]["url"], written["name"].lower()) == (LINK, "sea war")
    schema = json.loads(Path("sea-war/schema/game.schema.json").read_text())
    assert jsonschema.Draft7Validator(schema).is_valid(written) and "pnp pull" in json.dumps(schema)
    web[CSV] = SECOND
    assert "1 added" in cli("pull", "sea-war").output
    assert [item.name for item in pnp.load("sea-war").components[0].items] == ["Dog", "Cat", "Ace"]
    web.asked.clear()
    assert cli("new", "sea-war", "--from", LINK).exit_code == 2 and web.asked == []


def test_new_from_a_whole_sheet_with_image_formulas(web, cli):
    web[XLSX] = workbook(Ships=[["Name", "Art"], ["Ace", f'=IMAGE("{ART}")']], Crew=[["Name"], ["Bee"]])
    web[ART] = picture(RED)
    assert "Art: 1 new" in cli("new", "mine", "--from", f"{SHEET}/edit?usp=sharing").output
    assert [component.id for component in pnp.load("mine").components] == ["ships", "crew"]
    assert RED in colors("mine", strict=True)
    Path("plain.yaml").write_text("- {rect: blue}\n")
    assert cli("new", "crew", "--from", LINK, "--sheet", "Crew", "--layout", "plain.yaml").exit_code == 0
    assert len(pnp.load("crew").components) == 1 and BLUE in colors("crew")


@pytest.mark.parametrize("answer", ["<html>Sign in</html>", b"PK\3\4 broken", "Name,Count\n"])
def test_new_from_a_bad_answer_makes_no_folder(answer, web, cli):
    web[CSV] = answer
    assert cli("new", "mine", "--from", LINK).exit_code == 1 and not Path("mine").exists()


@pytest.mark.parametrize("file", ["cards.csv", "cards.xlsx"])
def test_the_editor_sends_you_to_the_sheet(file, linked):
    data = FIRST if file.endswith("csv") else workbook(A=[["Name"], ["Ace"]])
    folder = linked(LINK, file, f"  same: {{kind: card, items: {file}}}\n", {file: data})
    files, game = GameFiles(folder), load_game(Source(folder / "game.yaml"), Report()).game
    for component in ("cards", "same"):
        table = item_table(files, game, component).data
        assert LINK in table["read_only"] and table["format"] == "pulled"
        assert table["rows"][0]["cells"]["name"]["source"] == "Ace"
    with pytest.raises(Problem, match="cannot be converted"):
        convert_to_csv(files, game, "cards")


def test_each_of_several_joined_lists_is_pulled(web, game, cli):
    lists = [{"items": f"{name}.csv", "url": f"https://lists.test/{name}.csv"} for name in ("base", "promo")]
    folder = game(yaml.safe_dump({"components": {"cards": {"kind": "card", "items": {"from": lists}}}}))
    web[lists[0]["url"]], web[lists[1]["url"]] = FIRST, b"Name,Cost\r\nDog,4"
    assert cli("pull", folder).exit_code == 0
    assert [item.name for item in pnp.load(folder).components[0].items] == ["Ace", "Bee", "Cat", "Dog"]
