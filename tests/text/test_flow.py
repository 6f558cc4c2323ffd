"""Justified, hyphenated, shaped and narrowed text. The text's box runs from 5, 5 to 75, 55."""

import re
from itertools import groupby
from math import hypot

import pytest
from pytest import approx

import pnp

PROSE = (
    "Whenever another creature enters the battlefield under your control, you may sacrifice an enchantment. "
    "If you do, investigate immediately and put two experience counters on target legendary permanent."
)
BLACK = (0, 0, 0)


def rows(card):
    """Each line's leftmost and rightmost ink, at 12 pt."""
    by_line = groupby(card.pixels(BLACK), key=lambda pixel: (pixel[1] - 5.2) // 5.08)
    return [(min(xs), max(xs)) for xs in ([x for x, _ in pixels] for _, pixels in by_line)]


@pytest.mark.parametrize("keys", ["", "hyphens: yes", "markup: rich, small_caps: yes"])
def test_justified_lines_reach_both_edges_but_the_last(card, keys):
    drawn = card(PROSE + "\nThe end.", f"align: justify, paragraph_gap: 0, {keys}")
    *full, last, end = rows(drawn)
    assert len(full) >= 4
    assert full == [approx((5.3, 74.7), abs=0.5)] * len(full)
    assert last[0] < 6 and end[0] < 6 and end[1] < 30
    assert drawn.text == PROSE + " The end."


def test_a_justified_line_tightens_to_take_one_more_word(card):
    """Six H of 0.652 em and five spaces of 0.2 em are 20.8 mm."""
    assert card("H H H H H H", "width: 30.3").lines == ["H H H H H", "H"]
    drawn = card("H H H H H H", "width: 30.3, align: justify")
    assert drawn.lines == ["H H H H H H"] and drawn.area(BLACK)[2] < 25.3


def test_justified_arabic_ends_at_the_right(card):
    drawn = card(
        "عندما يدخل مخلوق آخر إلى ساحة المعركة تحت سيطرتك يمكنك التضحية 27", "align: justify, leading: 2"
    )
    assert drawn.area(BLACK)[::2] == approx((5.2, 74.8), abs=0.6)
    assert drawn["27"].left > 15


@pytest.mark.parametrize(
    ("language", "word", "lines"),
    [
        ("en", "hyphenation", ["hyphen-", "ation"]),
        ("de", "Silbentrennung", ["Silben-", "trennung"]),
        ("pt-PT", "encantamento", ["encanta-", "mento"]),
    ],
)
def test_hyphens_follow_the_language(card, language, word, lines):
    drawn = card(word, "hyphens: yes, width: 28", f"language: {language}")
    assert drawn.lines == lines
    assert drawn.text == word and drawn[lines[1]].size == approx(12)


def test_a_soft_hyphen_shows_only_where_the_line_breaks(card):
    word = "abra\xadcadabra"
    assert card(word).lines == ["abracadabra"]
    assert (
        card(word, "width: 28").lines == card(word, "width: 28, hyphens: yes").lines == ["abra-", "cadabra"]
    )
    assert card("abra&shy;cadabra", "width: 28, markup: rich").lines == ["abra-", "cadabra"]


def test_a_last_word_stays_whole_if_the_line_can_bear_it(card):
    text = "You may now draw a card for each enchantment"
    assert card(text + " now", "hyphens: yes").lines[0].endswith("en-")
    assert card(text, "hyphens: yes").lines == ["You may now draw a card for each", "enchantment"]


@pytest.mark.parametrize("language", ["ar", "cs", "nb", "../x"])
def test_a_language_without_patterns_gets_a_note(game, deck, language):
    (note,) = pnp.check(game(deck(["one", "two"], "hyphens: yes", f"language: {language}"))).diagnostics
    assert (note.severity, note.code) == ("note", "no-hyphens") and language in note.message


@pytest.mark.parametrize(("keys", "clearance"), [("", 1), ("clearance: 3", 3)])
def test_text_flows_round_a_shape(card, keys, clearance):
    drawn = card(PROSE, f"align: justify, around: [{{ellipse: red, side: 24, right: 0, y: 0}}], {keys}")
    assert drawn.area((255, 0, 0)) == approx((51, 5, 75, 29), abs=0.2)
    ink = drawn.pixels(BLACK)
    assert 12 + clearance - 0.2 < min(hypot(x - 63, y - 17) for x, y in ink) < 12 + clearance + 1.5
    assert max(x for x, y in ink if y > 29) > 74
    assert drawn.all(PROSE)


def test_a_column_gives_flowing_text_the_height_that_it_needs(build):
    kit = build(f"""
        components:
          cards:
            kind: card
            items: [A]
            layout:
              - inset: 5
                column:
                  - {{text: "{PROSE}", around: [{{rect: red, side: 25, x: 0, y: 0}}]}}
                  - {{text: Below}}
    """).kit
    (last,), (below,) = kit.find("permanent", 2), kit.find("Below", 2)
    assert last.size == approx(9) and 0 < below.top - last.bottom < 4


def test_text_stays_inside_an_ellipse(card):
    drawn = card(PROSE, "inside: round, align: center, valign: middle")
    assert 0.9 < max(hypot((x - 40) / 35, (y - 30) / 25) for x, y in drawn.pixels(BLACK)) <= 1
    assert drawn.all(PROSE)


@pytest.mark.parametrize("design", ["", "design_size: 100mm"])
@pytest.mark.parametrize("shape", ["round", "hex"])
def test_text_keeps_clear_of_a_pieces_edge(build, shape, design):
    """The build is strict, so text outside the safe area would fail it. The dot marks the centre."""
    kit = build(f"""
        components:
          tiles:
            kind: token
            shape: {shape}
            size: 50mm
            items: [A]
            layout:
              - {{ellipse: yellow, side: 1, cx: 50%, cy: 50%}}
              - {{group: [{{text: "{PROSE}", inside: piece, align: center, size: 30, color: blue}}], {design}}}
    """).kit
    left, top, right, bottom = kit.areas(2, (255, 255, 0))
    x, y = (left + right) / 2, (top + bottom) / 2
    words = [found for word in set(re.findall(r"\w+", PROSE)) for found in kit.find(word, 2)]
    reach = max(hypot(a - x, b - y) for w in words for a in (w.left, w.right) for b in (w.top, w.bottom))
    assert len(words) == len(PROSE.split()) and 18 < reach < (22.5 if shape == "round" else 26)


def test_a_shape_that_leaves_no_room_is_an_overflow(faults, deck):
    (fault,) = faults(deck("Some words", "around: [{rect: red}]"))
    assert fault.code == "overflow" and "its shape leaves too little room" in fault.message


def test_a_title_narrows_before_it_shrinks(cards):
    """An H is 0.652 em wide, so 70 mm take 25 of them at 12 pt, and 31 at 80% of their width."""
    short, narrowed, shrunk = cards(["H" * 10, "H" * 30, "H" * 40], "condense: 80%, height: 16")
    boxes = [card.area(BLACK) for card in (short, narrowed, shrunk)]
    widths, heights = ([box[axis + 2] - box[axis] for box in boxes] for axis in (0, 1))
    assert widths == approx([26.9, 69.4, 69.4], abs=0.6)
    assert heights[1] == approx(heights[0], abs=0.06)
    assert heights[2] == approx(heights[0] * 70 / (40 * 0.652 * 4.233 * 0.8), abs=0.12)
    assert narrowed.text == "H" * 30


def test_condense_takes_yes_and_no(card):
    assert card("H" * 30, "condense: yes").area(BLACK) == card("H" * 30, "condense: 80%").area(BLACK)
    assert card("H" * 30, "condense: no")["H" * 30].size < 10.5


@pytest.mark.parametrize(
    ("keys", "hint"),
    [
        ("condense: 10%", "like 80%"),
        ("condense: 2mm", "like 80%"),
        ("paragraph_gap: 2mm", "half the text's size"),
        ("inside: square", "piece, round, hex"),
        ("hyphens: de", "yes or no"),
        ("markup: html", "basic, rich, none"),
    ],
)
def test_a_wrong_value_has_a_line_and_a_hint(faults, deck, keys, hint):
    (fault,) = faults(deck("Text", keys))
    assert (fault.code, fault.line) == ("wrong-type", 9) and hint in fault.hint
