"""A right-to-left document is the mirror image of the same document from left to right."""

import pytest

GAME = "players: 2\ncomponents: {cards: {kind: card, items: [Ace]}}"
RULES = """# Head

Plain

1. Numbered
   - Inner

> Aside

| First | Second |
|---|---|
| one | two |

# Tail
"""


def test_each_part_of_the_rulebook_and_the_cover_is_mirrored(build):
    english = build(GAME, {"rules.md": RULES}, out="en")
    arabic = build(GAME, {"rules.md": RULES}, strict=False, lang="ar", out="ar")
    places = [("rulebook", 1, words) for words in ("Demo", "Rulebook", "Head", "Tail")]
    places += [
        ("rulebook", 2, words)
        for words in [
            "Head",
            "Plain",
            "Numbered",
            "•",
            "Inner",
            "Aside",
            "First",
            "Second",
            "two",
            "Demo",
            "2",
        ]
    ]
    places += [("kit", 1, words) for words in ("Pages",)]
    for role, page, words in places:
        one, other = (getattr(built, role).find(words, page)[-1] for built in (english, arabic))
        assert (210 - other.x, other.y) == pytest.approx((one.x, one.y), abs=0.6), words
    data = arabic.paths["rulebook"].read_bytes()
    assert b"/Direction /R2L" in data and b"/Lang (ar)" in data
    assert b"R2L" not in english.paths["rulebook"].read_bytes()


def test_an_arabic_game_is_mirrored_only_if_it_asks(build):
    for key, is_mirrored in (("", False), ("\nlocalize: yes", True)):
        book = build(GAME + "\nlanguage: ar" + key, {"rules.md": RULES}).rulebook
        assert (book.find("Numbered", 2)[0].x > 105) is is_mirrored


def test_a_booklet_opens_from_the_right(build):
    rules = "".join(f"{word}\n\n{{{{ page_break() }}}}\n\n" for word in ("Two", "Three", "Four"))
    book = build(GAME + "\nlanguage: he\nlocalize: yes", {"rules.md": rules}, booklet=True).rulebook
    found = [book.find(words)[0] for words in ("Rulebook", "Two", "Three", "Four")]
    assert [(each.page, each.x > 148) for each in found] == [(1, False), (2, True), (2, False), (1, True)]


def test_a_sentence_that_starts_with_a_latin_name_runs_from_the_right(build):
    book = build(GAME + "\nlanguage: ar\nlocalize: yes", {"rules.md": "Start لعبة End"}).rulebook
    assert book.find("Start", 2)[0].x > book.find("End", 2)[0].x
