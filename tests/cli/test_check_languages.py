"""The checks of a translation, and of every language at once."""

import json

import pnp

GAME = """
components:
  cards:
    kind: card
    items: cards.csv
    layout:
      - {text: "{{ item.name }}", x: 5, y: 5, width: 50, height: 8, size: 10}
      - {text: "{{ item.text }}", x: 5, y: 20, width: 50, height: 10, size: 10}
"""
ROWS = "Name,Text\nScout,Draw 2 cards.\n"


def po(name, text):
    texts = {"Demo": "Demo", "Cards": "Cards", "Scout": name, "Draw 2 cards.": text}
    return "\n".join(f'msgid "{source}"\nmsgstr "{text}"\n' for source, text in texts.items())


def test_a_wrong_number_is_told_with_both_texts_at_its_line(faults):
    (found,) = faults(
        GAME, {"cards.csv": ROWS, "translations/de.po": po("Späher", "Ziehe 3 Karten.")}, lang="de"
    )
    assert (found.code, found.file, found.line) == ("translation-differs", "translations/de.po", 11)
    assert "Draw 2 cards." in found.message and "Ziehe 3 Karten." in found.message


def test_all_languages_are_checked_and_each_fault_names_its_own(game, cli):
    files = {
        "cards.csv": "Name,Text,text_it\nScout,Draw 2 cards.,Pesca 5 carte.\n",
        "translations/de.po": po("Späher", "Ziehe 2 " + "sehr lange " * 60 + "Karten."),
        "translations/it.po": "",
        "translations/es.po": po("Explorador", "Roba 2 cartas."),
        "translations/pt_BR.po": po("Batedor \U00013000", "Compre 2 cartas."),
    }
    result = cli("check", game(GAME, files), "--lang", "all", "--json")
    answer = json.loads(result.stdout)
    assert result.exit_code == 1 and list(answer) == ["ok", "diagnostics"]
    assert all(
        list(found) == ["severity", "code", "message", "file", "line", "hint"]
        for found in answer["diagnostics"]
    )
    faults = {
        (f["message"].partition(":")[0], f["code"]) for f in answer["diagnostics"] if f["severity"] != "note"
    }
    assert faults == {
        ("in de", "overflow"),
        ("in pt-BR", "missing-glyph"),
        ("in it", "translation-differs"),
        ("in it", "untranslated"),
    }


def test_a_fault_of_the_source_is_told_once(game):
    files = {"cards.csv": ROWS, "translations/de.po": po("Späher", "Ziehe 2 Karten.")}
    result = pnp.check(game(GAME + "checks:\n  - {name: Many, expect: cards.count > 5}\n", files), lang="all")
    (found,) = [found for found in result.diagnostics if found.severity != "note"]
    assert not found.message.startswith("in ") and result.languages == {"en": False, "de": False}


def test_only_check_takes_all(game, cli):
    assert cli("build", game(GAME, {"cards.csv": ROWS}), "--lang", "all").exit_code == 2


def test_a_column_is_found_in_a_joined_list_and_by_its_lists_own_heading(faults):
    files = {"cards.csv": ROWS, "more.csv": "Name,Description,Description (de)\nSage,Gain 4.,Nimm 5.\n"}
    found = faults(GAME.replace("cards.csv", "{from: [cards.csv, more.csv]}"), files, lang="all")
    assert [(f.file, f.line) for f in found if f.code == "translation-differs"] == [("more.csv", 2)]
