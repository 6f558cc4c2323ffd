"""A game prints in another language, while its logic keeps to the source."""

import json

import pytest
from made_up_language import messages_of, po
from readback import Built, Pdf

import pnp

DE = "translations/de.po"


def card(text, fields="", more=""):
    """A game of one card, which shows this text."""
    return (
        f"{more}\ncomponents:\n  cards:\n    kind: card\n    items: [{{name: Pilot, {fields}}}]\n"
        f"    layout:\n      - text: {json.dumps(text)}\n        inset: 5\n"
    )


def on_cards(built):
    return " ".join(built.kit.pages[1:])


WORDS = {
    "Pilot": "Flieger",
    "fast ship": "schnelles Schiff",
    "gain": "nimm",
    "lose": "verliere",
    "even": "gerade",
    "odd": "ungerade",
    "an even number": "eine gerade Zahl",
    "an odd number": "eine ungerade Zahl",
    "Elf": "Alb",
    " Archer": " Schütze",
    "No": "Nein",
    "heart": "Herz",
    "Take {{ n }} cards": "{{ n }} Karten nehmen",
}
FIELDS = "type: fast ship, tags: 'Elf, Archer', rolls: [even, odd], flies: No, sign: heart, pay: {gain: 2}"


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("{{ 'gain' if item.name == 'Pilot' else 'lose' }}", "nimm"),
        ("{{ cards.Pilot.type | upper }}", "SCHNELLES SCHIFF"),
        ("{{ item.type | capitalize }}", "Schnelles Schiff"),
        ("{{ item.type[:1] | upper ~ item.type[1:] }}", "Schnelles Schiff"),
        ("{{ item.name[0] }}={{ item.name | length }}", "F=5"),
        ("{{ item.name + '/' + item.type | plain }}", "Flieger/schnelles Schiff"),
        ("{{ item.rolls }}", "gerade, ungerade"),
        (
            "{{ item.rolls | join('/') | replace('even', 'an even number') | replace('odd', 'an odd number') }}",
            "eine gerade Zahl/eine ungerade Zahl",
        ),
        ("{{ item.tags.split(',') | map('trim') | join('+') }}", "Alb+Schütze"),
        ("{% for key, n in item.pay.items() %}{{ key }} {{ n }}{% endfor %}", "nimm 2"),
        ("{% set word %}{{ item.name }}{% endset %}{{ word }}!", "Flieger!"),
        ("{{ item.flies }} {{ 1 if item.flies else 2 }}", "Nein 2"),
        ("{{ ':' ~ item.sign ~ ': ' ~ item.sign }} :{{ item.sign }}:", "Herz"),
        ("{{ take(3) }} {{ count(cards, type='fast ship') }}", "3 Karten nehmen 1"),
    ],
)
def test_text_that_is_put_together_is_translated_part_by_part(build, text, printed):
    game = card(text, FIELDS, "formulas: {take(n): 'Take {{ n }} cards'}")
    assert printed in on_cards(build(game, {DE: po(WORDS)}, strict=False, lang="de"))


@pytest.mark.parametrize(
    "text", ["Gain :{{ item.sign }}: now", "获得:{{ item.sign }}:点", ":{{ item.sign }}:を得る"]
)
def test_the_name_of_an_icon_is_not_translated_in_any_script(game, text):
    assert set(messages_of(game(card(text, "sign: heart")))) == {"Demo", "Cards", "Pilot", text}


def test_gathering_finds_what_prints_and_no_id_colour_or_file(game):
    folder = game(
        """
        credits: {Art: Someone}
        keywords: {Haste: It acts at once.}
        errata: [{issue: It was unclear., ruling: It is clear.}]
        components:
          heroes:
            kind: card
            title: Brave ones
            items: [{name: Ranger, color: teal, sign: heart, set: base, text: "Draw {{ 1 + 1 }}."}]
            layout:
              - {rect: "{{ item.color }}", slot: start}
              - {icon: "{{ item.sign }}", side: 9}
              - {text: "{{ item.text }} {{ 'Basic' if item.set == 'base' else 'Promo' }}", color: white}
              - {text: Never yet, if: item.count > 5}
          dice: {kind: die, items: [{name: Fate, faces: [Hit, 1, 2, blank, blank, blank]}]}
        """,
        {
            "rules.md": "# Play\n\nOne line\nand another.\n\n- First\n  item\n<!-- A comment -->\n\n"
            "| Head | {{ 2 }} |\n|---|---|\n| Cell | {{ 3 | abs }} |\n\n"
            "{{ table(heroes, {'Who': 'name'}) }}\n\n{{ figure(heroes, caption='A hero.') }}\n"
        },
    )
    found = messages_of(folder)
    assert set(found) == {
        *("Demo", "Art", "Someone", "Haste", "It acts at once.", "It was unclear.", "It is clear."),
        *("Brave ones", "Ranger", "Draw {{ 1 + 1 }}.", "Basic", "Promo", "Never yet", "Dice", "Fate", "Hit"),
        *("Play", "One line and another.", "First item", "Head", "Cell", "Who", "A hero."),
    }
    assert [str(found[text].spans[0]) for text in ("Promo", "First item")] == ["game.yaml:14", "rules.md:6"]
    assert "Ranger's text" in found["Draw {{ 1 + 1 }}."].note
    assert "under 'Play'" in found["Cell"].note


def test_colours_slots_and_checks_keep_to_the_source(game):
    folder = game(
        """
        checks: [{expect: "cards.Pilot.type == 'Crew' and 'rew' in cards.Pilot.type"}]
        components:
          cards:
            kind: card
            where: item.type != 'Cargo'
            items: [{name: Pilot, type: Crew}, {name: Ore, type: Cargo}]
            layout: [{rect: "auto {{ item.type }}"}, {rect: red, side: 9, slot: "{{ item.name }}"}]
        """,
        {DE: po({"Demo": "Probe", "Cards": "Karten", "Pilot": "Flieger", "Crew": "Cargo", "red": "blue"})},
    )
    english, german = (Built(pnp.build(folder, lang=lang, strict=True).folder) for lang in (None, "de"))
    ((ours,), (theirs,)) = english.items("cards"), german.items("cards")
    assert (theirs["id"], theirs["hash"], theirs["fields"]) == (ours["id"], ours["hash"], ours["fields"])
    assert theirs["name"] == "Flieger"


LIST = "Name,Text,Text (de),name_de,text_fr\nLamp,Light,Licht,Lampe,Lumière\nFeather,Light,Leicht,,Léger\n"


def test_columns_hold_translations_and_print_as_ever_without_a_language(tmp_path):
    (tmp_path / "cards.csv").write_text(LIST, encoding="utf-8")
    result = pnp.build("cards.csv", lang="de")
    german = on_cards(Built(result.folder))
    assert "Lampe Licht Feather Leicht" in german
    assert "Light" not in german and "Lumière" not in german
    assert any(found.message == "'Feather' has no de translation" for found in result.diagnostics)
    assert "Lumière" in on_cards(Built(pnp.build("cards.csv").folder))
    assert "Licht" not in on_cards(Built(pnp.build("cards.csv", lang="en").folder))


def test_a_translation_may_read_what_its_source_does_not(build):
    game = """
        components:
          cards:
            kind: card
            items: [{name: A, sex: f}, {name: B, sex: m}]
            layout: [{let: {line: "The hero {{ 1 }}"}, text: "{{ line }}", inset: 5}]
        """
    words = {"The hero {{ 1 }}": "{{ 'Die Heldin' if item.sex == 'f' else 'Der Held' }} {{ 1 }}"}
    assert "Die Heldin 1 Der Held 1" in on_cards(build(game, {DE: po(words)}, strict=False, lang="de"))


@pytest.mark.parametrize("where", ["field", "layout", "rules", "note"])
@pytest.mark.parametrize(
    "bad",
    ["{{ nonsense }}", "{{ 1 +", "{% include 'game.yaml' %}", "{{ ''.__class__ }}", "{{ 'x' * 10**9 }}"],
)
def test_a_fault_in_a_translation_is_an_error_at_its_line(faults, where, bad):
    game = card("In a layout {{ item.text }}", "text: In a field") + "    note: In a note\n"
    source = {"field": "In a field", "layout": "In a layout {{ item.text }}", "rules": "In the rules"}
    files = {DE: po({"Pilot": "Flieger", source.get(where, "In a note"): bad}), "rules.md": "In the rules"}
    errors = [found for found in faults(game, files, lang="de") if found.severity == "error"]
    assert [(found.file, found.line) for found in errors] == [(DE, 5)]


def test_a_translation_that_shows_itself_is_an_error(faults):
    found = faults(card("{{ item.text }}", "text: Go"), {DE: po({"Go": "{{ item.text }}!"})}, lang="de")
    assert [(each.code, each.file) for each in found if each.severity == "error"] == [("cycle", DE)]


def test_a_spreadsheets_translation_is_never_an_expression(tmp_path):
    (tmp_path / "cards.csv").write_text("name,text,text_de\nA,Go,{{ 6 * 7 }}\n")
    assert "{{ 6 * 7 }}" in on_cards(Built(pnp.build("cards.csv", lang="de").folder))


def test_missing_texts_are_one_warning_and_a_changed_one_is_named(game):
    items = ", ".join(f"{{name: Card {n}}}" for n in range(40))
    folder = game(
        f"components:\n  cards: {{kind: card, items: [{items}]}}\n",
        {"rules.md": "Draw 3 cards.\n\nPlay one.", DE: po({"Draw 2 cards.": "Ziehe 2 Karten."})},
    )
    result = pnp.build(folder, lang="de")
    warnings = {found.code: found for found in result.diagnostics if found.severity == "warning"}
    assert len(warnings) == sum(found.severity == "warning" for found in result.diagnostics) == 2
    assert warnings["untranslated"].message.startswith("43 texts have no de translation")
    assert (warnings["stale-translation"].file, warnings["stale-translation"].line) == ("rules.md", 1)
    assert "Draw 3 cards." in Built(result.folder).rulebook.text


@pytest.mark.parametrize("workers", ["1", "2"])
def test_the_cache_and_since_follow_the_translation(game, monkeypatch, workers):
    monkeypatch.setenv("PNP_WORKERS", workers)
    items = ", ".join(f"{{name: {n}, text: {'Go' if n else 'Stop'}}}" for n in range(16))
    words = {"Demo": "Probe", "Cards": "Karten", "Go": "Los", "Stop": "Halt", "Rule": "Regel"}
    folder = game(
        f"components:\n  cards:\n    kind: card\n    items: [{items}]\n"
        "    layout: [{text: '{{ item.text }}', inset: 5}, {text: Rule, inset: 20}]\n",
        {DE: po(words)},
    )
    english = pnp.build(folder)
    assert on_cards(Built(pnp.build(folder, lang="de", strict=True).folder)).count("Los Regel") == 15
    (folder / DE).write_text(po(words | {"Stop": "Stopp"}))
    files = {file.role: file.path for file in pnp.build(folder, lang="de", since="last").files}
    update = " ".join(Pdf(files["update"]).pages[1:])
    assert "Stopp" in update and "Los" not in update
    (folder / DE).write_text(po(words | {"Rule": ""}))
    result = pnp.build(folder, lang="de")
    assert on_cards(Built(result.folder)).count("Los Rule") == 15
    again = pnp.build(folder, lang="de")  # From the cache.
    assert [found.message for found in again.diagnostics] == ["'Rule' has no de translation"]
    assert "update" not in {file.role for file in pnp.build(folder, since="last").files}
    assert Built(english.folder).kit.text.count("Go Rule") >= 15


def test_one_language_neither_replaces_nor_updates_another(game, cli):
    folder = game(card("Go", more="version: first"), {DE: po({"Go": "Los", "first": "erste"})})
    pnp.build(folder, out="kit")
    with pytest.raises(pnp.UsageError, match="holds this game in en"):
        pnp.build(folder, out="kit", lang="de")
    assert cli("release", folder).exit_code == 0
    with pytest.raises(pnp.UsageError, match="that kit is in en"):
        pnp.build(folder, lang="de", since="first")
    assert cli("release", folder, "--lang", "de").exit_code == 0
    assert "update" not in {file.role for file in pnp.build(folder, lang="de", since="first").files}


def test_rules_keep_their_shape_whatever_a_translation_holds(build):
    rules = "> Quoted\n> words\n\n1. Step\n2. Next\n\n| A | B |\n|---|---|\n"
    rules += "{% for n in [1, 2] -%}\n| Row {{ n }} | {{ n | abs }} |\n{% endfor %}\n"
    words = {
        "Quoted words": "Zitat\n\nmehr",
        "Step": "Erst\n\ndann",
        "Row {{ n }}": "{{ n | abs }} | Zeile\nx",
    }
    text = build(card("Go"), {DE: po(words), "rules.md": rules}, strict=False, lang="de").rulebook.text
    assert "Zitat mehr 1. Erst dann 2. Next A B 1 | Zeile x 1 2 | Zeile x 2" in text


def test_keywords_maps_charts_and_tables_are_translated(build):
    game = """
        keywords: {Haste: It acts at once.}
        components:
          maps:
            kind: sheet
            items: [{name: M, type: Crew}]
            layout:
              - {text: Haste., reminders: yes, inset: 8}
              - {network: [{name: Port, x: 40, y: 50}, {name: 2, x: 90, y: 50}]}
              - {chart: "{{ maps }}", by: type, x: 10, y: 80, width: 60, height: 40}
              - {table: [[Cell]], header: [Head], x: 10, y: 130, width: 60}
        """
    words = {"Haste": "Eile", "Haste.": "Eile.", "It acts at once.": "Sofort.", "Port": "Hafen"}
    words |= {"Crew": "Mannschaft", "Cell": "Zelle", "Head": "Kopf"}
    text = on_cards(build(game, {DE: po(words)}, strict=False, lang="de"))
    assert [
        word for word in ("Eile. (Sofort.)", "Hafen", "Mannschaft", "Kopf Zelle") if word not in text
    ] == []


def test_exports_and_patch_notes_are_translated_and_a_supply_stays_what_it_is(game, cli, tmp_path):
    words = {
        "Pilot": "Flieger",
        "Go": "Los",
        "Pawn": "Figur",
        "Hit points": "Leben",
        "Few": "Kaum",
        "Many": "Viel",
    }
    folder = game(
        """
        components:
          cards: {kind: card, items: [{name: Pilot, text: Go, hit_points: Few}]}
          bits: {kind: supply, items: [{name: Pawn, note: Go}]}
        """,
        {DE: po(words)},
    )
    tables = []
    for flags, out in (((), "demo"), (("--lang", "de"), "demo-de")):
        assert cli("export", "tts", folder, *flags).exit_code == 0
        tables.append(json.loads((tmp_path / "output" / out / "tts/demo.json").read_text())["ObjectStates"])
    assert [piece["Name"] for piece in tables[0]] == [piece["Name"] for piece in tables[1]]
    german = json.dumps(tables[1])
    assert "Flieger" in german and "Figur" in german
    assert "Pilot" not in german and '"Go"' not in german
    pnp.build(folder, lang="de")
    (folder / "game.yaml").write_text((folder / "game.yaml").read_text().replace("Few", "Many"))
    assert cli("diff", folder, "--lang", "de", "--since", "last", "--notes").exit_code == 0
    (notes,) = (tmp_path / "output/demo-de").glob("*.md")
    assert "Leben: Kaum → Viel" in notes.read_text(encoding="utf-8")


def test_a_broken_value_that_a_translation_reads_is_one_error(game):
    folder = game(
        card("{{ item.text }}", "text: Go", "values: {bad: '{{ 1 / 0 }}'}"),
        {DE: po({"Go": "{{ values.bad }}"})},
    )
    result = pnp.check(folder, lang="de")
    assert [found.file for found in result.diagnostics if found.severity == "error"] == ["game.yaml"]


def test_text_with_no_translation_prints_exactly_as_in_the_source(build):
    text = "{{ item.type | capitalize }} {{ item.tags.split(',') | join('/') | title }} {{ item.rolls | listing }}"
    game = card(text, FIELDS.replace("fast ship", "fast SHIP"))
    hashes = [build(game, strict=False, lang=lang).items("cards")[0]["hash"] for lang in (None, "en")]
    assert hashes[0] == hashes[1]
