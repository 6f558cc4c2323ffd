import json
import shutil
import textwrap
from pathlib import Path

import jsonschema
import pytest
import yaml
from readback import Built, Pdf
from samples import picture

import pnp
from pnp.export.schema import schema_files

BASE = """
format: 1
name: Orchard
version: "1.0"
credits: By the growers.
values: values.yaml
formulas: {"worth(n)": n * values.price}
components:
  cards:
    kind: card
    layout: fruit
    back: [{text: "{{ game.name }} {{ game.version }} back", inset: 8}]
    items: cards.csv
  coins: {kind: token, items: [{name: "1", count: "{{ values.coins.each * 2 }}"}]}
checks:
  - {name: The deck has 4 cards, expect: cards.count == 4}
  - {name: Nothing is free, each: cards, expect: item.cost > 0}
errata: [{issue: Old gap, ruling: Old ruling}]
"""
FILES = {
    "game.yaml": BASE,
    "values.yaml": "price: 2\ncoins: {each: 3, spare: 1}\n",
    "cards.csv": "name,count,cost,season\nApple,2,1,autumn\nPear,1,2,autumn\nPlum,1,3,summer\n",
    "layouts/fruit.yaml": '- {text: "{{ item.name }} worth {{ worth(item.cost) }} no. {{ collector.label }}", inset: 8}\n',
    "rules.md": "# Orchard\n\n## Picking\n\nThe deck has {{ cards.count }} cards, from {{ cards[0].season }}.\n",
}
EXCUSE = "checks: [{name: The deck has 4 cards, known: There are more.}]\n"
FIG = "components:\n  cards:\n    items: [{name: Fig, cost: 5}]\n"


def save(folder, files):
    for name, content in files.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_bytes(content if isinstance(content, bytes) else content.encode())


def expansion(text, files=None, folder="frost", base="../base"):
    head = f"format: 1\nname: {folder.title()}\nextends: {base}\n"
    save(folder, {"game.yaml": head + textwrap.dedent(text).lstrip("\n"), **(files or {})})


def built(folder="frost", **options):
    return Built(pnp.build(folder, **{"allow": ".", "strict": True, **options}).folder)


def errors(folder="frost", allow="."):
    return [found for found in pnp.check(folder, allow=allow).diagnostics if found.severity != "note"]


def listed(kit, key="components"):
    components = json.loads(Path(kit.folder, "manifest.json").read_text())[key]
    return {item["name"]: item["count"] for component in components for item in component["items"]}


@pytest.fixture(autouse=True)
def _base():
    save("base", FILES)


def test_it_prints_what_it_adds_with_the_very_backs_of_the_base():
    expansion('version: "0.2"\n' + FIG + EXCUSE)
    kit, base = built(), built("base")
    assert listed(kit) == {"Fig": 1} and listed(kit, "take_out") == {}
    assert "An expansion for Orchard" in kit.kit.pages[0] and "Frost 0.2" in kit.kit.pages[0]
    assert kit.kit.pages_with("Fig worth 10 no. 1/1") and "Apple" not in kit.kit.text
    assert kit.kit.pages_with("Orchard 1.0 back") and base.kit.pages_with("Orchard 1.0 back")
    assert "rulebook" not in kit.paths


def test_changes_removals_and_further_copies():
    expansion("""
        values: {coins: {each: 4}}
        components:
          cards: {change: {Pear: {cost: 7}, Apple: {count: 3}}, remove: Plum}
    """)
    kit = built()
    assert listed(kit) == {"Apple": 1, "Pear": 1, "1": 2}
    assert listed(kit, "take_out") == {"Pear": 1, "Plum": 1}
    taken = kit.kit.pages[0].partition("Take out of Orchard")[2]
    assert "Pear" in taken and "Plum" in taken and "Apple" not in taken
    assert kit.kit.pages_with("Pear worth 14 no. 2/3")


def test_a_value_or_a_formula_reprints_what_shows_it():
    expansion('formulas: {"worth(cost)": "min(cost * values.price, 4)"}')
    assert listed(built()) == {"Plum": 1}
    assert listed(built(values={"price": 1})) == {"Apple": 2, "Pear": 1, "Plum": 1}


def test_only_its_own_rules_or_the_whole_game():
    expansion("credits: By the frost.\n" + FIG + EXCUSE, {"rules.md": "# Frost\n\nAdd the Fig.\n"})
    own = built().rulebook.text
    assert "Add the Fig" in own and "Picking" not in own and "Old gap" not in own
    assert "By the growers" in own and "By the frost" in own
    whole = built(whole=True)
    assert whole.folder != built().folder
    assert listed(whole) == {"Apple": 2, "Pear": 1, "Plum": 1, "Fig": 1, "1": 6}
    assert all(words in whole.rulebook.text for words in ("The deck has 5 cards", "Add the Fig", "Old gap"))


def test_components_come_and_go():
    expansion(
        "remove: {components: coins, values: coins.spare}\ncomponents: {dice: {kind: die, items: [{name: Wind, faces: [1, 2, 3, 4, 5, 6]}]}}"
    )
    kit = built()
    assert (listed(kit), listed(kit, "take_out")) == ({"Wind": 1}, {"1": 6})


def test_the_checks_run_on_the_whole_and_the_hint_can_be_pasted():
    expansion(FIG.replace("5", "0"))
    size, free = errors()
    assert (size.file, size.line, free.file, free.line) == ("../base/game.yaml", 16, "game.yaml", 6)
    pasted = size.hint.partition("checks: ")[2].partition(", or a new")[0]
    expansion(f"{FIG}checks:\n  {pasted}\n")
    assert errors() == []
    expansion(FIG + "checks: [{name: The deck has 4 cards, expect: cards.count == 6}]")
    assert [(found.code, found.file) for found in errors()] == [("check-failed", "game.yaml")]
    expansion(FIG + "remove: {checks: The deck has 4 cards}")
    assert errors() == []


@pytest.mark.parametrize(
    ("text", "code", "hint"),
    [
        ("components: {card: {items: [Fig]}}", "undefined", "'cards'"),
        ("components: {cards: {remove: [Plun]}}", "missing-item", "'Plum'"),
        ("components: {cards: {change: {Peer: {cost: 1}}}}", "missing-item", "'Pear'"),
        ("components: {cards: {change: [Pear]}}", "wrong-type", "Spark: {cost: 2}"),
        ("components: {cards: {change: {Pear: 3}}}", "wrong-type", "Spark: {cost: 2}"),
        ("components: {cards: {change: {Pear: {cots: 3}}}}", "unshown-field", "'cost'"),
        ("components: {more: {kind: card, items: [A], remove: [A]}}", "unknown-key", "edit the items"),
        ("components: {cards: {add: [Fig]}}", "unknown-key", "write items:"),
        ("components: {cards: {items: cards.csv}}", "missing-file", ""),
        ("values: values.yaml", "missing-file", ""),
        ("remove: [coins]", "wrong-type", "components: [box]"),
        ("remove: {components: [coin]}", "undefined", "'coins'"),
        ("remove: {values: coins.spore}", "undefined", "'spare'"),
        ("checks: [{name: The deck has 5 cards, known: so}]", "undefined", "The deck has 4 cards"),
    ],
)
def test_a_slip_is_named_in_the_expansion(text, code, hint):
    expansion(text)
    [found] = errors()
    assert (found.code, found.file, found.line) == (code, "game.yaml", 4) and hint in found.hint


def test_files_of_one_name_stay_apart():
    art = "components: {cards: {kind: card, items: cards.csv, layout: [{image: '{{ item.art }}'}]}}"
    files = {
        "cards.csv": "name,art\nOld,art/1.png\n",
        "art/1.png": picture("red", (750, 1050)),
        "rules.md": "",
    }
    save("base", {"game.yaml": f"format: 1\nname: Orchard\n{art}", **files})
    files = {"cards.csv": "name,art\nNew,art/1.png\n", "art/1.png": picture("blue", (750, 1050))}
    expansion("components: {cards: {items: cards.csv}}", files)
    assert listed(built()) == {"New": 1}
    whole = built(whole=True).kit
    assert whole.areas(2, "red", 50)[0] < 100 < whole.areas(2, "blue", 50)[0]
    computed = art.replace("{{ item.art }}", "art/{{ item.scene }}.png")
    save("base", {"game.yaml": f"format: 1\nname: Orchard\n{computed}", "cards.csv": "name,scene\nOld,1\n"})
    save("frost", {"cards.csv": "name,scene\nNew,1\n"})
    assert [found.code for found in errors()] == ["hidden-picture"]


def test_a_chain_prints_its_last_link_and_a_circle_is_an_error():
    expansion(FIG + EXCUSE)
    expansion(
        "components: {cards: {items: [{name: Date, cost: 1}], remove: Fig}}\nchecks: [{name: The deck has 4 cards, expect: cards.count == 5}]",
        folder="thaw",
        base="../frost",
    )
    kit = built("thaw")
    assert (listed(kit), listed(kit, "take_out")) == ({"Date": 1}, {"Fig": 1})
    assert "Take out of Frost" in kit.kit.text and kit.kit.pages_with("Orchard 1.0 back")
    expansion(FIG, base="../thaw")
    [found] = errors("thaw")
    assert found.code == "cycle" and "game.yaml → ../frost/game.yaml → game.yaml" in found.message


def test_another_folder_needs_the_flag_that_the_hint_gives(cli):
    expansion(FIG + EXCUSE)
    [found] = errors(allow=())
    assert (found.code, found.line) == ("outside-folder", 3) and found.hint.endswith("--allow base")
    assert cli("build", "frost", "--allow", "base").exit_code == 0
    Path("secret.yaml").write_text("price: 1\n")
    save("base", {"game.yaml": BASE.replace("values.yaml", "../secret.yaml")})
    assert [(found.code, found.file) for found in errors(allow="base")] == [
        ("outside-folder", "../base/game.yaml")
    ]


def test_an_expansion_may_lie_beside_its_base():
    Path("base/promo.yaml").write_text(f"format: 1\nname: Promo\nextends: game.yaml\n{FIG}{EXCUSE}")
    kit = built("base/promo.yaml", allow=())
    assert listed(kit) == {"Fig": 1} and "rulebook" not in kit.paths


def test_the_cache_notices_an_edit_of_the_base():
    expansion(FIG + EXCUSE)
    built()
    save("base", {"values.yaml": FILES["values.yaml"].replace("2", "3")})
    kit = built()
    assert listed(kit) == {"Fig": 1} and kit.kit.pages_with("Fig worth 15")


def test_releases_and_updates(cli):
    expansion('version: "1.0"\n' + FIG + "    remove: Plum\n")
    assert cli("release", "frost", "--allow", "base").exit_code == 0
    assert Path("frost/releases/1.0.json").exists() and not Path("base/releases").exists()
    assert "update" not in built(since="1.0").paths
    expansion('version: "1.0"\n' + FIG + "    remove: Pear\n")
    assert "recorded already" in cli("release", "frost", "--allow", "base").output
    update = Pdf(built(since="1.0").paths["update"]).text
    assert "Pear" in update.partition("Take out of Orchard")[2] and "Fig" not in update
    assert "Plum" in update.partition("Put back into Orchard")[2]
    with pytest.raises(pnp.UsageError, match="leave out --whole"):
        built(since="1.0", whole=True)
    built(whole=True, out="output/frost")
    with pytest.raises(pnp.UsageError, match="add --whole"):
        built(since="last")


def test_a_filter_takes_out_nothing_that_it_does_not_replace():
    expansion("components: {cards: {change: {Pear: {cost: 7}, Plum: {cost: 9}}}}")
    kit = built(where="item.cost != 9")
    assert listed(kit) == listed(kit, "take_out") == {"Pear": 1}


def test_a_table_gets_the_whole_game_and_pictures_only_what_is_new(cli):
    expansion(FIG + EXCUSE)
    assert cli("export", "images", "frost", "--allow", "base", "--dpi", 20, "--no-sheets").exit_code == 0
    assert [path.name for path in Path("output/frost/images").glob("*.front.png")] == ["cards-fig.front.png"]
    assert cli("export", "tts", "frost", "--allow", "base").exit_code == 0
    table = Path("output/frost-whole/tts/frost.json").read_text()
    assert "Apple" in table and "Fig" in table


def test_a_copy_extends_the_same_base(cli):
    expansion(FIG + EXCUSE)
    assert cli("new", "deep/er", "--from", "frost", "--allow", "base").exit_code == 0
    shutil.rmtree("frost")
    assert listed(built("deep/er")) == {"Fig": 1}


def test_a_bundled_game_by_its_name():
    expansion("components: {attributes: {change: {Plentiful: {amount: 3}}}}", base="technopoly")
    kit = built(allow=())
    assert listed(kit)["Plentiful"] == 1 and "Automatic" not in listed(kit)
    assert kit.kit.pages_with("create 3")


def po(**pairs):
    return "".join(f'msgid "{source}"\nmsgstr "{text}"\n\n' for source, text in pairs.items())


def test_the_bases_translation_lies_beneath_its_own(cli):
    save("base", {"translations/de.po": po(Apple="Apfel", Pear="Birne", Orchard="Obstgarten")})
    files = {
        "translations/de.po": po(Fig="Feige", Pear="Butterbirne", Frost="Raureif"),
        "rules.md": "Add the Fig.\n",
    }
    expansion(FIG + EXCUSE, files)
    kit = built(lang="de", strict=False)
    assert listed(kit) == {"Feige": 1, "Butterbirne": 1} and listed(kit, "take_out") == {"Birne": 1}
    assert "Raureif" in kit.kit.pages[0] and "Eine Erweiterung für Obstgarten" in kit.kit.pages[0]
    assert kit.kit.pages_with("Obstgarten 1.0 back")
    whole = built(lang="de", strict=False, whole=True)
    assert "Apfel" in whole.kit.text and "Add the Fig" in whole.rulebook.text
    assert cli("translate", "frost", "--lang", "de", "--allow", "base").exit_code == 0
    written = Path("frost/translations/de.po").read_text()
    assert '"Apple"' not in written and '\nmsgid "Pear"' in written and '"Add the Fig."' in written


def test_beside_its_base_it_keeps_the_bases_translations(cli):
    save("base", {"translations/de.po": po(Picking="Ernte")})
    Path("base/promo.yaml").write_text(f"format: 1\nname: Promo\nextends: game.yaml\n{FIG}{EXCUSE}")
    assert cli("translate", "base/promo.yaml", "--lang", "de").exit_code == 0
    written = Path("base/translations/de.po").read_text()
    assert '\nmsgid "Picking"\nmsgstr "Ernte"' in written and '\nmsgid "Fig"' in written


def test_the_schema_asks_less_of_an_expansion():
    schema = jsonschema.Draft7Validator(json.loads(schema_files()["schema/game.schema.json"]))
    for text in (FIG, EXCUSE + "components: {a: {kind: card, items: [A]}}", "values: {price: 3}"):
        game = yaml.safe_load(f"format: 1\nname: Frost\n{text}")
        assert not schema.is_valid(game) and schema.is_valid({**game, "extends": "../base"})
    assert not schema.is_valid({**game, "extends": "../base", "remove": {"cards": "Plum"}})
