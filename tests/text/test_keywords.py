"""A game's keywords: on cards, in the rulebook, and misspelt."""

import pytest
from pytest import approx
from readback import Built, Pdf

import pnp

KEYWORDS = """colors: {keyword: red}
keywords:
  Haste: It may attack at once.
  Armor N: {icon: shield, color: blue, reminder: Prevent N damage.}
  Stun: {also: [Stunned], style: italic, unlike: [Stnu]}
  Flying:
  Vigilance:"""
RED, BLUE = (255, 0, 0), (0, 0, 255)


def test_a_keyword_is_styled_wherever_it_stands(card):
    drawn = card("Hasten with haste: HASTE. Stunned foes", top=KEYWORDS)
    assert drawn.area(RED) == approx(drawn["HASTE"][1:5], abs=0.2)
    assert "Bold" in drawn["HASTE"].font and "It" in drawn["Stunned"].font
    assert drawn["Hasten"].font == drawn["haste"].font == drawn["foes"].font


@pytest.mark.parametrize("keys", ["keywords: no", "markup: none", "style: title"])
def test_a_text_can_opt_out(card, keys):
    assert card("Haste", keys, KEYWORDS).area(RED) is None


def test_its_icon_stands_before_it_once(cards):
    added, typed = cards(["Armor 2", ":shield: Armor 2"], top=KEYWORDS)
    assert added.area(BLUE)[0] < 6 and 10 < added["Armor"].left < 11.5
    assert typed["Armor"].left == approx(added["Armor"].left, abs=0.1)


def test_it_stays_with_its_amount_and_can_be_searched_for(card):
    drawn = card("HHHHHHHHHHHHHHHHH Armor 222", top=KEYWORDS)
    assert drawn.lines == ["H" * 17, "Armor 222"]
    assert drawn.all("Armor 222")


def test_a_reminder_follows_the_first_sentence_with_its_keyword(card):
    drawn = card("Gain Armor 3 now. Haste. Lose Haste.", "reminders: yes", KEYWORDS)
    assert drawn.text == "Gain Armor 3 now. (Prevent 3 damage.) Haste. (It may attack at once.) Lose Haste."
    assert "It" in drawn["Prevent"].font


def test_a_changed_keyword_reprints_only_its_cards(game, deck):
    pnp.build(game(deck(["Go Armor 1", "Go Haste"], top=KEYWORDS)))
    changed = game(deck(["Go Armor 1", "Go Haste"], top=KEYWORDS.replace("blue", "green")))
    update = Pdf(Built(pnp.build(changed, since="last").folder).paths["update"])
    assert len(update.find("Go")) == 1 and update.areas(2, (0, 128, 0))


def test_the_glossary_is_in_alphabetical_order(build, deck):
    rules = "# Rules\n\n## Play\n\nGain Flying.\n\n## Terms\n\n{{ glossary() }}\n"
    book = build(deck("Go", top=KEYWORDS + "\n  Évade: Step *aside*."), {"rules.md": rules}).rulebook
    assert (
        "Terms Armor N: Prevent N damage. Évade: Step aside. Flying Haste: It may attack at once. Stun Vigilance"
        in book.pages[1]
    )
    assert ["Bold" in found.font for found in book.find("Flying")] == [True, True]


def test_a_glossary_needs_keywords(faults, deck):
    (fault,) = faults(deck("Go"), {"rules.md": "Play.\n\n{{ glossary() }}\n"})
    assert (fault.file, fault.line) == ("rules.md", 3) and "keywords:" in fault.hint


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("It gains Hsate.", "Haste"),
        ("Hast. Draw a card.", "Haste"),
        ("**Flyng**", "Flying"),
        ("It has vigilence.", "Vigilance"),
        ("Armmor 2", "Armor N"),
        ("Stuned foes", "Stun"),
    ],
)
def test_a_misspelt_keyword_is_a_warning(faults, deck, text, meant):
    (fault,) = faults(deck(text, top=KEYWORDS))
    assert (fault.severity, fault.code, fault.line) == ("warning", "misspelt-keyword", 17)
    assert f"'{meant}'" in fault.message


def test_the_rulebook_is_checked_too(faults, deck):
    (fault,) = faults(deck("Go", top=KEYWORDS), {"rules.md": "Play.\n\nGain Hsate.\n"})
    assert (fault.code, fault.file, fault.line) == ("misspelt-keyword", "rules.md", 3)


@pytest.mark.parametrize(
    ("top", "text"),
    [
        (
            KEYWORDS,
            "Taste the paste. Waste. Hate. Hasty, hasten. **Fling.** Lying, frying. Stunt, Stud, stuns. Stnu.",
        ),
        (
            "language: de\nkeywords: {Eile: a, Wache: b, Heilen: c}",
            "Eine Eule, eine Meile. Woche. Sache. Teilen.",
        ),
        (
            "language: es\nkeywords: {Bloqueo: a, Provocar: b, Vuela: c}",
            "Bloques. Provoca, provocan, vuelva.",
        ),
        ("language: ru\nkeywords: {Полет: a, Ярость: b}", "Полем. Яркость."),
    ],
)
def test_ordinary_words_are_no_misspelling(faults, deck, top, text):
    assert faults(deck(text, top=top)) == []


@pytest.mark.parametrize(
    ("language", "keyword", "slip"), [("de", "Rüstung", "Rüstng"), ("pl", "Pancerz", "Pnacerz")]
)
def test_other_languages_are_checked(faults, deck, language, keyword, slip):
    (fault,) = faults(deck(slip, top=f"language: {language}\nkeywords: {{{keyword}: a}}"))
    assert fault.code == "misspelt-keyword" and slip in fault.message


@pytest.mark.parametrize(
    ("keys", "code"),
    [
        ("{colour: red}", "unknown-key"),
        ("{color: nope}", "missing-color"),
        ("{style: nope}", "missing-style"),
        ("{icon: nope}", "missing-icon"),
        ("'Pay :nope:.'", "missing-icon"),
        ("'[Pay]{nope}'", "missing-style"),
        ("[a, b]", "wrong-type"),
    ],
)
def test_a_broken_keyword_is_reported_once_where_it_is_listed(faults, deck, keys, code):
    (fault,) = faults(deck(["Haste", "More Haste"], "reminders: yes", f"keywords:\n  Haste: {keys}"))
    assert (fault.code, fault.line) == (code, 4) and fault.hint
