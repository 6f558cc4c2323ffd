"""--where, --sort and `editions:`, read back from the kits."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from readback import Built

import pnp
from pnp.export.schema import schema_files

CARDS = "name,set,players,count\nRanger,base,2,3\nJester,promo,2,2\nHerald,base,3,1\nAbbot,base,2,1\n"
RULES = "# Rules\n\nShuffle the {{ heroes.count }} heroes. Draw {{ values.hand }}. Jester is for {{ heroes.Jester.players }}.\n"
FILES = {"heroes.csv": CARDS, "rules.md": RULES}
GAME = """
version: "1.0"
values: {hand: 5, prices: {low: 1, high: 9}}
components:
  heroes:
    kind: card
    items: heroes.csv
    layout: [{text: "{{ item.name }} {{ item.players }}p {{ values.prices.low }}-{{ values.prices.high }}", inset: 5}]
  coins: {kind: token, items: [{name: Gold, count: 4}]}
checks: [{expect: heroes.count == 7}]
editions:
  Standard:
  Two players:
    values: {hand: 7, prices: {low: 2}}
    where: item.players <= 2 and item.set == 'base'
    sort: name
    print: {paper: letter}
"""
BASE = "item.set == 'base'"


def names(built, component="heroes"):
    return [item["name"] for item in built.items(component)]


def manifest(folder):
    return json.loads((Path(folder) / "manifest.json").read_text("utf-8"))


def test_a_filter_prints_some_pieces_just_as_they_are_in_the_whole(build):
    whole, part = build(GAME, FILES, out="whole"), build(GAME, FILES, where=BASE, out="part")
    assert part.items("heroes") == [item for item in whole.items("heroes") if item["name"] != "Jester"]
    assert names(part, "coins") == ["Gold"] and manifest("part")["where"] == BASE
    assert "Jester" not in part.kit.text and "Left out of this kit: Heroes" in part.kit.text
    assert "Left out" not in whole.kit.text and "where" not in manifest("whole")
    assert "Shuffle the 7 heroes" in part.rulebook.text


def test_what_is_left_out_is_said(game):
    (note,) = [
        each for each in pnp.check(game(GAME, FILES), where=BASE).diagnostics if each.code == "left-out"
    ]
    assert "2 of 7 in heroes" in note.message and note.message.endswith("no set to test: coins")


def test_a_component_can_be_left_out_whole(build):
    built = build(GAME, FILES, where="component.kind == 'card' and item.set == 'promo'")
    assert [component["id"] for component in manifest(built.folder)["components"]] == ["heroes"]
    assert names(built) == ["Jester"] and "Gold" not in built.kit.text


@pytest.mark.parametrize(
    ("flag", "text", "said"),
    [
        ("--where", "item.sett == 'base'", "did you mean 'set'?"),
        ("--where", "set == 'base'", "item.set"),
        ("--where", "item.set == 'Base'", "set is one of 'base', 'promo'"),
        ("--where", "item.set = 'base'", "=="),
        ("--where", "item.set > 2", "heroes.csv:2"),
        ("--sort", "playrs", "did you mean 'players'?"),
        ("--edition", "two", "Two players"),
    ],
)
def test_a_slip_in_a_flag_is_wrong_usage(game, cli, flag, text, said):
    result = cli("build", game(GAME, FILES), flag, text)
    assert result.exit_code == 2 and said in result.output and not Path("output").exists()


def test_a_fault_in_a_piece_that_is_left_out_counts_only_where_it_shows(faults):
    files = {"heroes.csv": CARDS.replace("Jester", "Jester " + "long words " * 400)}
    assert {each.code for each in faults(GAME, files)} == {"overflow"}
    assert faults(GAME, files, where=BASE) == []
    shown = GAME + "documents: {cover: [{piece: '{{ heroes[1] }}'}]}\n"
    assert "overflow" in {each.code for each in faults(shown, files, where=BASE)}


def test_a_piece_that_is_left_out_may_print_badly(faults):
    text = GAME.replace("inset: 5}", "inset: 5, size: \"{{ 3 if item.set == 'promo' else 10 }}\"}")
    assert {each.code for each in faults(text, FILES)} == {"small-text"}
    assert faults(text, FILES, where=BASE) == []


def test_a_sort_orders_the_sheets(build):
    built = build(GAME, FILES, sort=["players descending", "name"])
    order = ["Herald", "Abbot", "Jester", "Ranger"]
    assert names(built) == order == sorted(order, key=built.kit.text.index)


def test_an_update_takes_out_only_what_no_longer_belongs(game, cli):
    def changes(*flags):
        found = json.loads(cli("diff", folder, "--since", "last", "--json", *flags).stdout)
        return [(kind, entry["name"]) for kind in found for entry in found[kind]]

    pnp.build(folder := game(GAME, FILES))
    assert changes("--where", BASE) == []
    pnp.build(folder, where=BASE)
    assert changes() == [("added", "Jester")]
    (folder / "heroes.csv").write_text(CARDS.replace("Abbot,base", "Abbot,promo"))
    assert changes("--where", BASE) == [("removed", "Abbot")]


def test_an_edition_has_its_values_items_order_and_paper(build):
    built = build(GAME, FILES, edition="two-players")
    assert built.folder == Path("output/demo-two-players") and names(built) == ["Abbot", "Ranger"]
    assert (manifest(built.folder)["paper"], manifest(built.folder)["edition"]) == ("letter", "two-players")
    assert (
        "Abbot 2p 2-9" in built.kit.text
        and "two-players" in built.kit.text
        and "Draw 7" in built.rulebook.text
    )


def test_flags_win_over_an_edition(build):
    built = build(GAME, FILES, edition="Two players", values={"hand": 3}, paper="a4", where="item.count > 1")
    assert (
        names(built) == ["Ranger"]
        and manifest(built.folder)["paper"] == "a4"
        and "Draw 3" in built.rulebook.text
    )


def test_questions_are_about_the_edition(game, cli):
    folder, flag = game(GAME, FILES), ("--edition", "Two players")
    assert cli("eval", folder, "heroes.count * values.hand", *flag).stdout == "28\n"
    odds = cli("odds", folder, "--draw", 1, "--where", "item.name == 'Abbot'", "--json", *flag)
    assert json.loads(odds.stdout)["mean"] == "1/4"
    assert "Herald" not in cli("stats", folder, "--json", *flag).stdout


def test_one_broken_edition_does_not_cost_the_others(game, cli):
    folder = game(GAME.replace("  Standard:\n", "  ../Aux: {values: {hnad: 1}}\n  Standard:\n"), FILES)
    result = cli("build", folder, "--edition", "all", "--out", "kits")
    assert result.exit_code == 1 and "Wrote 2 of 3 editions" in result.output and "'hand'" in result.output
    assert sorted(path.name for path in Path("kits").iterdir()) == ["standard", "two-players"]
    assert [Built(Path("kits", name)).count("heroes") for name in ("standard", "two-players")] == [7, 4]
    checked = json.loads(cli("check", folder, "--edition", "all", "--json").stdout)
    assert (
        checked["editions"] == {"../Aux": False, "Standard": True, "Two players": True} and not checked["ok"]
    )
    (error,) = [each for each in checked["diagnostics"] if each["severity"] == "error"]
    assert error["message"].startswith("in ../Aux:") and error["line"] == 13


def test_every_edition_is_exported_into_its_own_folder(game, cli):
    assert cli("export", "dvorak", game(GAME, FILES), "--edition", "all").exit_code == 0
    pages = [next(Path(f"output/demo-{name}/dvorak").iterdir()) for name in ("standard", "two-players")]
    assert ["Herald" in page.read_text("utf-8") for page in pages] == [True, False]


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ("x: {language: ../de}", "wrong-type"),
        ("x: {lang: de}", "unknown-key"),
        ("x: {print: {paper: a44}}", "wrong-type"),
        ("x: {values: {prices: {mid: 1}}}", "undefined"),
        ("x: {where: [a]}", "wrong-type"),
        ("x: de", "wrong-type"),
        ("all: {}", "bad-id"),
        ("two players!: {}", "bad-id"),
    ],
)
def test_a_slip_in_an_edition_stops_only_that_edition(faults, entry, code):
    text, name = f"{GAME}  {entry}\n", entry.partition(":")[0]
    for severity, options in (("warning", {}), ("error", {"edition": name})):
        assert [(f.severity, f.code, f.line) for f in faults(text, FILES, **options)] == [
            (severity, code, 19)
        ]
    assert faults(text, FILES, edition="Standard") == []


def test_an_edition_has_releases_of_its_own(game, cli):
    folder, flag = game(GAME, FILES), ("--edition", "two-players")
    assert cli("release", folder).exit_code == cli("release", folder, *flag).exit_code == 0
    assert (folder / "releases/editions/two-players/1.0.json").is_file()
    for flags in ((), flag):
        assert "Nothing changed" in cli("diff", folder, "--since", "1.0", *flags).output


def test_editions_may_stand_in_a_file_and_name_a_language(game):
    text = GAME.partition("editions:")[0] + "editions: editions.yaml\n"
    folder = game(text, {**FILES, "editions.yaml": "german: {language: de, where: \"item.set == 'base'\"}"})
    loaded = pnp.load(folder, edition="german")
    assert loaded.editions == ("german",) and loaded.components[0].count == 5
    assert pnp.build(loaded).folder == Path("output/demo-german")
    assert b"/Lang (de)" in Path("output/demo-german/demo-kit.pdf").read_bytes()


def test_an_edition_called_all_is_checked_once(faults):
    found = faults(GAME + "  all: {}\n", FILES, edition="all")
    assert [each.code for each in found] == ["bad-id"]


def test_the_schema_knows_editions_and_joined_lists():
    text = GAME.replace(
        "items: heroes.csv", "items: {from: [a.csv, {items: b.xlsx, sheet: B}]}\n    sort: [a, b]"
    )
    game, schema = (
        {"format": 1, "name": "Demo", **yaml.safe_load(text)},
        json.loads(schema_files()["schema/game.schema.json"]),
    )
    jsonschema.validate(game, schema)
    game["editions"]["Standard"] = {"langauge": "de"}
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(game, schema)


def test_an_edition_is_translated_and_filtered_in_the_source_language(game, cli):
    folder = game("""
    values: {motto: Hold the wall}
    components:
      heroes: {kind: card, items: [{name: Ant, type: Small, text: "{{ values.motto }}"}, {name: Bear, type: Big}]}
    editions:
      duel: {language: de, where: "item.type == 'Small'", values: {motto: Fight on}}
    """)
    assert cli("translate", folder, "--lang", "de").exit_code == 0
    text = (path := folder / "translations/de.po").read_text("utf-8")
    for english, german in {
        "Ant": "Ameise",
        "Small": "Klein",
        "Bear": "Bär",
        "Fight on": "Weiter so",
    }.items():
        text = text.replace(f'msgid "{english}"\nmsgstr ""', f'msgid "{english}"\nmsgstr "{german}"')
    path.write_text(text, "utf-8")
    printed = Built(pnp.build(folder, edition="duel").folder).kit.text
    assert "Ameise" in printed and "Weiter so" in printed and "Bär" not in printed


@pytest.mark.parametrize("choice", [{"where": BASE}, {"edition": "two-players"}, {"sort": "set"}])
def test_a_broken_list_is_not_blamed_on_the_filter(faults, choice):
    assert [each.code for each in faults(GAME, **choice)] == ["missing-file"]
