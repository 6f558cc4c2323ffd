"""Plurals, lists, decimals, quotes, hyphens and alphabetical order follow the language."""

import pytest
from typer.testing import CliRunner

from pnp.cli import app
from pnp.model.words.alphabets import alphabetical_key
from pnp.text.markup import parse_markup


def po(entries):
    return "".join(f'msgid "{source}"\nmsgstr "{text}"\n\n' for source, text in entries.items())


@pytest.fixture
def printed(build):
    """What a text prints on a card, which must be what it prints in the rulebook."""

    def run(text, lang, entries=None, more=""):
        game = f"""
            values: {{code: 007, part: 1.10, goods: [A1, B2, C3], half: "{{{{ 1 / 2 }}}}"}}
            components: {{cards: {{kind: card, items: [A], layout: [{{text: "{text}"}}]}}}}
            {more}
        """
        files = {"rules.md": text, f"translations/{lang}.po": po(entries or {})}
        built = build(game, files, strict=False, lang=lang)
        on_card = built.kit.painted[1].partition(" Demo")[0]
        assert on_card == built.rulebook.painted[1].partition(" Demo")[0]
        return on_card

    return run


@pytest.mark.parametrize(
    ("text", "lang", "wanted"),
    [
        ("{{ 3 / 2 }}", "de", "1,5"),
        (
            "{{ values.half }} {{ fixed(2, 2) }} {{ percent(1 / 3, 1) }} {{ percent(0.001) }}",
            "de",
            "0,5 2,00 33,3 % <1 %",
        ),
        ("{{ percent(1 / 2) }} {{ [1 / 4, 1 / 2] | join('/') }}", "tr", "%50 0,25/0,5"),
        ("{{ values.code }} {{ values.part }} {{ 1000 * 1000 }}", "de", "007 1.10 1000000"),
        ("{{ listing(values.goods) }} {{ listing([1, 2], 'or') }}", "pl", "A1, B2 i C3 1 lub 2"),
        ("{{ listing(values.goods) }} {{ 3 / 2 }}", "en", "A1, B2 and C3 1.5"),
        (
            "{{ 1 if fixed(1 / 2) == '0.5' and percent(1 / 8, 1) == '12.5%' and (3 / 2) ~ '' == '1.5' else 0 }}",
            "fr",
            "1",
        ),
    ],
)
def test_numbers_and_lists(printed, text, lang, wanted):
    assert printed(text, lang) == wanted


@pytest.mark.parametrize(
    ("element", "wanted"),
    [
        ("{chart: '{{ [1 / 2, 2] }}', height: 40}", "0,5"),
        ("{chart: '{{ [1, 3] }}', figures: percent, height: 40}", "75 %"),
        ("{table: '{{ [[1 / 2, 2]] }}', height: 40}", "0,5"),
    ],
)
def test_figures_in_charts_and_tables(build, element, wanted):
    game = f"components: {{cards: {{kind: card, items: [A], layout: [{element}]}}}}"
    assert wanted in build(game, strict=False, lang="de").kit.pages[1]


def plurals(*counts):
    return " ".join(f"{{{{ plural({count}, 'card') }}}}" for count in counts)


@pytest.mark.parametrize(
    ("lang", "entries", "counts", "wanted"),
    [
        (
            "fr",
            {"card": "carte", "cards": "cartes"},
            (0, 1, "3 / 2", 2),
            "0 carte 1 carte 1,5 carte 2 cartes",
        ),
        (
            "pl",
            {"card | cards": "karta | karty | kart"},
            (1, 2, 5, 12, 22, "3 / 2"),
            "1 karta 2 karty 5 kart 12 kart 22 karty 1,5 karty",
        ),
        ("th", {"card | cards": "#x"}, (1, 2), "1x 2x"),
    ],
)
def test_a_translator_gives_each_plural_form(printed, lang, entries, counts, wanted):
    assert printed(plurals(*counts), lang, entries) == wanted


def test_arabic_has_six_forms_of_which_some_have_no_number(build):
    text = plurals(0, 1, 2, 3, 11, 100).replace("}} {{", "}}\n\n{{")
    files = {
        "rules.md": text,
        "translations/ar.po": po({"card | cards": "none | one | two | # few | # many | # other"}),
    }
    book = build("components: {cards: {kind: card, items: [A]}}", files, False, lang="ar").rulebook
    # PDFium takes each line of a right-to-left file from its right end.
    assert book.pages[1].startswith("none one two few 3 many 11 other 100 ")


def test_a_sentence_gives_the_forms_of_its_own_case(printed):
    source = "Draw {{ plural(1, 'card') }} or {{ plural(5, 'card') }}."
    forms = "'kartę', 'karty', 'kart'"
    text = f"Dobierz {{{{ plural(1, {forms}) }}}} lub {{{{ plural(5, {forms}) }}}}."
    assert printed(source, "pl", {source: text}) == "Dobierz 1 kartę lub 5 kart."


def test_the_po_file_asks_for_the_forms(game):
    folder = game(
        """components: {cards: {kind: card, items: [{name: A, text: "{{ plural(2, 'card') }}"}]}}"""
    )
    assert CliRunner().invoke(app, ["translate", str(folder), "--lang", "pl"]).exit_code == 0
    text = (folder / "translations/pl.po").read_text("utf-8")
    assert 'msgid "card | cards"' in text and "1 | 2 | 5" in text


def test_a_polish_game_needs_only_the_key(build):
    text = "{{ plural(22, 'karta', 'karty', 'kart') }} {{ plural(5, 'karta', 'karty', 'kart') }} {{ 5 / 2 }}"
    game = f'language: pl\nlocalize: yes\ncomponents: {{cards: {{kind: card, items: [{{name: A, text: "{text}"}}]}}}}'
    assert "22 karty 5 kart 2,5" in build(game).kit.pages[1]


def test_quotes_and_hyphens_are_those_of_the_translation(build):
    layout = "[{text: Word, markup: rich, hyphens: yes, width: 22, size: 10, min_size: 10}]"
    files = {"translations/de.po": po({"Word": '\\"Ja\\" Kartenstapelmischung'})}
    kit = build(
        f"components: {{cards: {{kind: card, items: [A], layout: {layout}}}}}", files, False, lang="de"
    ).kit
    assert (
        "„Ja“ Karten" in kit.pages[1] and "Kartenstapel\ufffemischung" in kit.pages[1]
    )  # PDFium's sign for a hyphen.


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("de", "Apfel Ärger Axt Zug"),
        ("sv", "Apa Zon Ånga Ärlig Öra"),
        ("es", "Nave Nube Ñandú Oro"),
        ("pl", "Cel Czar Ćma Lot Łuk Zysk Źle Żar"),
    ],
)
def test_alphabetical_order(language, words):
    assert sorted(set(words.split()), key=lambda word: alphabetical_key(word, language)) == words.split()


def test_the_glossary_is_in_the_order_of_the_translation(build):
    game = "keywords: {Archer: '1', Hunter: '2', Zeal: '3'}\ncomponents: {cards: {kind: card, items: [A]}}"
    names = po({"Archer": "Łucznik", "Hunter": "Myśliwy", "Zeal": "Lot"})
    book = build(
        game, {"rules.md": "{{ glossary() }}", "translations/pl.po": names}, False, lang="pl"
    ).rulebook
    assert "Lot: 3 Łucznik: 1 Myśliwy: 2" in book.pages[1]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (
            "木なら:coin:を**2**個取る",
            [("木なら", ""), ("coin", "icon"), ("を", ""), ("2", "bold"), ("個取る", "")],
        ),
        ("获得**+1**:gem:。", [("获得", ""), ("+1", "bold"), ("gem", "icon"), ("。", "")]),
        ("属性:火:弱点 攻撃*2と防御*3", [("属性:火:弱点 攻撃*2と防御*3", "")]),
        ("a:coin:b x**2**y", [("a:coin:b x**2**y", "")]),
    ],
)
def test_markup_needs_no_spaces_in_a_script_that_has_none(text, wanted):
    phrases = [phrase for phrase in parse_markup(text) if phrase.text]
    assert [(p.text, "icon" if p.icon else "bold" if p.bold else "") for p in phrases] == wanted
