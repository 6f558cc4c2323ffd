"""The German and Spanish editions that come with pnp."""

import functools
import re
import shutil

import pytest
from babel.messages.pofile import read_po
from readback import Built

import pnp
from pnp.model.bundled import GAMES

GAME = GAMES / "chip-trade"
LABELS = {"de": "Von einem KI-Sprachmodell übersetzt", "es": "Traducido por un modelo de IA"}
NAMES = "chip trade david cao tu cinzel source serif open font license libra original"
ICON_CREDIT = (
    "caro asercion delapouite lorc sbed skoll game icons net cc by https creativecommons org licenses"
)
# What the language spells as English does.
SHARED = {"de": "chips hand in die marker so also am an chance lies moment", "es": "no solo has idea"}
languages = pytest.mark.parametrize("lang", LABELS)


@pytest.fixture(scope="module")
def edition(tmp_path_factory):
    @functools.cache
    def build(lang, paper="a4"):
        out = tmp_path_factory.mktemp(lang)
        return Built(pnp.build("chip-trade", out=out, lang=lang, paper=paper, strict=True).folder)

    return build


def words_of(built):
    return set(re.findall(r"[^\W\d_]{2,}", without_code(built.kit.text + built.rulebook.text).lower()))


def without_code(text):
    return re.sub(r"\b[0-9a-f]{6}\b", "", text)


def odds_of(built):
    return [re.findall(r"\d+/\d+", pdf.text) for pdf in (built.kit, built.rulebook)]


def logic_of(game):
    return [(c.id, item.id, item.count, item.fields) for c in game.components for item in c.items]


@languages
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_it_builds_strictly_and_says_who_translated_it(edition, lang, paper):
    built = edition(lang, paper)
    assert LABELS[lang] in built.kit.pages[0] and LABELS[lang] in built.rulebook.pages[0]
    assert built.rulebook.text.count(LABELS[lang]) == 2  # The credits say it too.


@languages
def test_its_file_is_complete_and_labelled(lang):
    with (GAME / "translations" / f"{lang}.po").open("rb") as file:
        catalog = read_po(file)
    assert "model-translated" in catalog.header_comment
    assert [entry.id for entry in catalog if entry.id and (entry.fuzzy or not entry.string)] == []
    assert not catalog.obsolete


@languages
def test_no_english_is_left(edition, bundled, lang):
    allowed = f"{NAMES} {ICON_CREDIT} {SHARED[lang]} mm ii iii iv vi vii viii".split()
    assert (words_of(edition(lang)) & words_of(bundled("chip-trade"))) - set(allowed) == set()


@languages
def test_the_odds_and_ids_are_those_of_the_english(edition, bundled, lang):
    odds = odds_of(edition(lang))
    assert "35/128" in odds[0]  # Three of seven chips.
    assert odds == odds_of(bundled("chip-trade"))
    assert logic_of(pnp.load("chip-trade", lang=lang)) == logic_of(pnp.load("chip-trade"))


@languages
def test_a_changed_number_flags_exactly_its_sentence(lang, tmp_path):
    rules = shutil.copytree(GAME, tmp_path / "copy") / "rules.md"
    lines = rules.read_text(encoding="utf-8").splitlines()
    (index,) = [index for index, line in enumerate(lines) if "and 4 land face up" in line]
    lines[index] = lines[index].replace("and 4 land", "and 2 land")
    rules.write_text("\n".join(lines) + "\n", encoding="utf-8")
    faults = [found for found in pnp.check(rules.parent, lang=lang).diagnostics if found.severity != "note"]
    assert [(found.code, found.line) for found in faults] == [("stale-translation", index + 1)]
    assert "and 2 land face up" in faults[0].message


def test_the_list_names_the_languages_below_its_columns(cli):
    lines = cli("list").stdout.splitlines()
    assert lines[0].split() == ["GAME", "NAME", "PLAYERS"]
    assert "Chip Trade also comes in de, es: pnp build chip-trade --lang de" in lines


def test_a_language_that_a_game_lacks_is_answered_with_those_it_has(faults):
    text = "components: {cards: {kind: card, items: [Ranger]}}"
    files = {f"translations/{code}.po": 'msgid "Demo"\nmsgstr "Probe"\n' for code in ("de", "es")}
    lacking, begun = (faults(text, files, lang=lang)[0] for lang in ("fr", "de"))
    assert lacking.hint.startswith("the game comes in en, de, es; to add fr, run pnp translate")
    assert begun.hint.startswith("run pnp translate")


def test_checking_every_language_lists_each_ruling_once():
    rulings = [found for found in pnp.check("chip-trade", lang="all").diagnostics if found.code == "erratum"]
    assert (
        rulings == [found for found in pnp.check("chip-trade").diagnostics if found.code == "erratum"] != []
    )
