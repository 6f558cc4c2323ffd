"""pnp's own printed words: the shipped languages, and a game's changes to them."""

import re
import subprocess
import sys

import pytest
from babel.messages.pofile import read_po
from readback import Pdf

import pnp
from pnp.model.bundled import TEMPLATES
from pnp.model.words import sentences
from pnp.model.words.shipped import FOLDER, shipped_languages
from pnp.model.words.words import Words

GAME = """
    players: 2-4
    version: "1.10"
    errata: [{issue: "2?", ruling: "3."}]
    components:
      cards: {kind: card, back: yes, items: [{name: "1", text: ":gi_broadsword:"}]}
"""
RULES = {"rules.md": "# 1\n\n2\n\n# 3\n\n4\n"}


def placeholders(text):
    return set(re.findall(r"\{\w+\}", text))


def entry(source, text):
    return f'msgctxt "pnp"\nmsgid "{source}"\nmsgstr "{text}"\n\n'


@pytest.mark.parametrize(
    "code", sorted({*shipped_languages(), "de", "es", "fr", "it", "ja", "pl", "pt", "zh"})
)
def test_each_shipped_language_has_every_sentence_with_its_placeholders(code):
    """If this fails, run scripts/update_words.py, and fill in what it lists."""
    with (FOLDER / f"{code}.po").open("rb") as file:
        catalog = read_po(file)
    assert "Model-translated" in catalog.header_comment
    assert len(catalog) == len(sentences.all_sentences())
    for text, _, plural in sentences.all_sentences():
        message = catalog.get(text, "pnp")
        assert message and not message.fuzzy, f"{code}.po lacks {text}"
        forms = message.string if plural else [message.string]
        assert len(forms) == (catalog.num_plurals if plural else 1) and all(forms), f"{code}.po lacks {text}"
        assert placeholders(forms[-1]) == placeholders(text), text
        for form in forms:
            assert placeholders(form) | {"{count}"} == placeholders(text) | {"{count}"}, text
            assert form.count("**") == text.count("**"), text


def test_no_two_sentences_share_a_text_and_stock_layouts_ask_only_for_those():
    texts = [sentence.text for sentence in sentences.all_sentences()]
    layouts = "".join(path.read_text("utf-8") for path in TEMPLATES.glob("layouts/*.yaml"))
    asked = set(re.findall(r"pnp_words\('(.*?)'", layouts))
    assert len(texts) == len(set(texts)) and asked and asked <= set(texts)


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("", "0 copies, 1 copy, 2 copies, 5 copies, 22 copies"),
        ("fr", "0 exemplaire, 1 exemplaire, 2 exemplaires, 5 exemplaires, 22 exemplaires"),
        ("pl", "0 sztuk, 1 sztuka, 2 sztuki, 5 sztuk, 22 sztuki"),
        ("de-CH", "0 Exemplare, 1 Exemplar, 2 Exemplare, 5 Exemplare, 22 Exemplare"),
        ("ja", "0点, 1点, 2点, 5点, 22点"),
    ],
)
def test_a_count_chooses_its_form(code, said):
    each = (Words(code).say(sentences.COPIES, count=count) for count in (0, 1, 2, 5, 22))
    assert ", ".join(each).replace("\xa0", " ") == said


def test_cover_footers_rulebook_and_credit_are_german(build):
    built = build(GAME, RULES, strict=False, lang="de")
    for words in ("2-4 PERSONEN · VERSION 1.10", "Was zu drucken ist", "Symbole von Lorc", "Seite 1 von 4"):
        assert words in built.kit.pages[0]
    assert "Rückseite" in built.kit.pages[-1] and built.kit.bookmarks[0] == ("Deckblatt", 1)
    for words in ("Spielanleitung", "Mitwirkende", "In dieser Ausgabe"):
        assert words in built.rulebook.text
    assert built.rulebook.document.get_metadata_dict()["Title"] == "Demo: Spielanleitung"


def test_a_german_game_keeps_english_words_until_it_asks(build):
    assert "What to print" in build(GAME + "    language: de\n").kit.pages[0]
    assert "Was zu drucken ist" in build(GAME + "    language: de\n    localize: yes\n").kit.pages[0]


def test_a_game_changes_a_sentence_in_english_too_and_the_cache_notices(build):
    game = "localize: yes\ncomponents: {cards: {kind: card, layout: fantasy, items: [{name: A, cost: two gold coins and a fat hen}]}}"
    for word in ("Price:", "Pay:"):
        po = entry("Cost:", word) + entry("page {number} of {total}", "{total}/{number}")
        kit = build(game, {"translations/en.po": po}).kit
        assert f"{word} two gold" in kit.pages[1] and "· 2/1 ·" in kit.pages[0]


def test_an_expansions_words_win_over_its_bases_in_any_region(game, tmp_path):
    def po(says):
        return entry("Print and play", f"Livro {says}") + f'msgid "Ace"\nmsgstr "Carta {says}"\n'

    base = game("components: {cards: {kind: card, items: [Ace]}}", {"translations/pt-BR.po": po("antigo")})
    more = tmp_path / "more"
    (more / "translations").mkdir(parents=True)
    (more / "game.yaml").write_text(f"format: 1\nname: More\nextends: {base.resolve().as_posix()}\n")
    (more / "rules.md").write_text("# 1\n\nAce\n")
    (more / "translations/pt.po").write_text(po("novo"))
    pnp.build(more, out=tmp_path / "out", lang="pt-BR", allow=[base])
    (book,) = (tmp_path / "out").rglob("*rulebook*.pdf")
    text = " ".join(Pdf(book).pages).lower()
    assert "livro novo" in text and "carta novo" in text and "antigo" not in text


@pytest.mark.parametrize(
    ("po", "fault"),
    [
        (entry("page {number} of {total}", "Blatt {number}"), "lacks {total}"),
        (entry("page {number} of {total}", "{number} {total} {__class__}"), "has {__class__}"),
        (entry("Rulebok", "Regeln"), "prints no 'Rulebok'"),
        (
            'msgctxt "pnp"\nmsgid "{count} player"\nmsgid_plural "x"\nmsgstr[0] "a"\nmsgstr[1] "b"\n',
            "2 of the 3",
        ),
    ],
)
def test_a_faulty_change_is_told_and_not_used(game, po, fault):
    result = pnp.check(game(GAME, {"translations/pl.po": po}), lang="pl")
    (found,) = (found for found in result.diagnostics if found.code == "pnp-words")
    assert fault in found.message and found.file == "translations/pl.po" and found.line in (3, 4)


def test_an_english_build_does_not_import_babel(game):
    script = f"import sys, pnp; pnp.build({str(game(GAME, RULES))!r}); print('babel' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "False\n"
