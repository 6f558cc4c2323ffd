"""Rich markup, read back from the PDF. At 12 pt an em is 4.23 mm, and a line 5.08 mm."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from readback import Built, difference, render_svg

import pnp
from pnp.text.rich import parse_text

EM = 12 * 25.4 / 72
RICH = "markup: rich"
RED, BLUE, YELLOW = (255, 0, 0), (0, 0, 255), (255, 255, 0)


@pytest.mark.parametrize(
    ("markup", "printed"),
    [
        ("rich", "a b c & d"),
        ("basic", "a [b]{red} <i>c</i> &amp; d"),
        ("none", "**a** [b]{red} <i>c</i> &amp; d"),
    ],
)
def test_each_markup_reads_only_its_own(card, markup, printed):
    assert card("**a** [b]{red} <i>c</i> &amp; d", component=f"markup: {markup}").text == printed


@pytest.mark.parametrize(
    "text",
    [
        "<gold>",
        "a<b>c",
        "</i>",
        "[2]",
        "{T}: [x] {y}",
        "R&D;",
        "&nope;",
        "~~ a ~~",
        "-1 life",
        "a - b",
        "_eat_",
    ],
)
def test_anything_else_is_text(card, text):
    assert card(text, RICH).text == text


def test_a_backslash_keeps_a_sign(card):
    assert card(r"\- \[a]{b} \<b>c</b> \"d\" C:\\new", RICH).text == r'- [a]{b} <b>c</b> "d" C:\new'


@given(st.text("ab []{}<>/~*&;\\-\n\"'", max_size=30))
def test_no_letter_is_lost_outside_a_tag_or_a_span(text):
    text = text.replace("]{", "] {").replace("b", "c")
    assert [sign for phrase in parse_text(text, "rich", "en") for sign in phrase.text if sign.isalpha()] == [
        sign for sign in text if sign.isalpha()
    ]


def test_tags_from_other_tools(card):
    drawn = card(r"Wait.<br>Then <b>strike</b> &amp; <i>eat</i>.\nRest.", RICH)
    assert drawn.lines == ["Wait.", "Then strike & eat.", "Rest."]
    assert "Bold" in drawn["strike"].font and "It" in drawn["eat"].font
    assert "Bold" not in drawn["Then"].font


def test_without_rich_markup_one_note_says_so(game, deck):
    (note,) = pnp.check(game(deck([r"Swim.\nRest.", "Wait.<br>Go."]))).diagnostics
    assert (note.severity, note.code) == ("note", "plain-markup")
    assert "markup: rich" in note.hint


def test_a_span_takes_a_colour_or_a_style(card):
    drawn = card("one [HIM]{rgb(255, 0, 0)} two [HUGE]{big, blue} end", RICH)
    for word, color in (("HIM", RED), ("HUGE", BLUE)):
        assert drawn.area(color) == approx(drawn[word][1:5], abs=0.2)
    assert (drawn["HUGE"].size, drawn["end"].size) == approx((24, 12), abs=0.01)


def test_larger_letters_get_a_taller_line(card):
    drawn = card("HA<br>[HE]{big}<br>HI", RICH)
    assert drawn["HI"].top - drawn["HA"].top == approx(3 * 1.2 * EM, abs=0.05)


def test_an_unknown_span_is_an_error_on_its_line(faults, deck):
    (fault,) = faults(deck("[Haste]{bgi}", RICH))
    assert (fault.code, fault.line, fault.hint) == ("missing-style", 10, "did you mean 'big'?")


@pytest.mark.parametrize("keys", ["", "along: top", "width: 55, height: 16, condense: 50%"])
def test_a_span_has_its_own_outline(card, keys):
    drawn = card("A rather long title [HIM]{rim}", f"{RICH}, bold: yes, size: 16, {keys}")
    rim, letters = drawn.area(BLUE), drawn.area(YELLOW)
    assert (letters[1] - rim[1], rim[3] - letters[3]) == approx((0.4, 0.4), abs=0.12)
    assert 0.3 < letters[0] - rim[0] + rim[2] - letters[2] < 1


def test_a_span_has_its_own_gradient(card):
    drawn = card("one [HHHHHH]{linear-gradient(to right, red 45%, blue 55%), bold} two", RICH)
    word = drawn["HHHHHH"]
    assert (drawn.area(RED)[0], drawn.area(BLUE)[2]) == approx((word.left, word.right), abs=0.2)
    assert drawn.area(RED)[2] < word.x < drawn.area(BLUE)[0]


@pytest.mark.parametrize("keys", ["", "along: top", "width: 45, height: 16, condense: 50%"])
def test_a_coloured_word_keeps_its_colour_in_a_gradient(card, keys):
    gradient = "color: 'linear-gradient(to right, red 45%, blue 55%)'"
    drawn = card("HHHHHH [HIM]{green} HHHHHH", f"{RICH}, bold: yes, {gradient}, {keys}")
    green = drawn.area((0, 128, 0))
    assert drawn.area(RED)[2] < green[0] and green[2] < drawn.area(BLUE)[0]


@pytest.mark.parametrize(
    ("text", "is_under"),
    [("<u>{}</u>", True), ("[{}]{{underline}}", True), ("~~{}~~", False), ("<s>{}</s>", False)],
)
def test_a_rule_runs_under_or_through_its_words_alone(card, text, is_under):
    drawn = card("HAT [" + text.format("&nbsp;" * 10) + "]{red} HEM", f"{RICH}, size: 24")
    left, top, right, _ = drawn.area(RED)
    assert right - left == approx(10 * 0.2 * 2 * EM, abs=0.2)  # A space is a fifth of an em.
    assert drawn["HAT"].right < left and right < drawn["HEM"].left
    assert top > drawn["HAT"].bottom if is_under else drawn["HAT"].top < top < drawn["HAT"].bottom


def test_raised_and_lowered_text(card):
    drawn = card("HA <sup>HE</sup> <sub>HI</sub>", RICH)
    assert drawn["HE"].bottom < drawn["HA"].bottom - 1 < drawn["HI"].bottom - 1.4
    assert 7 < drawn["HE"].size == drawn["HI"].size < 9


def test_a_small_exponent_is_no_small_text(card):
    assert card("Score x <sup>22</sup>", f"{RICH}, size: 7")["22"].size < 6


@pytest.mark.parametrize("font", ["Source Sans 3", "Oxanium"])
def test_small_capitals_copy_as_typed(card, font):
    """The first font has its own, and the second gets imitations. Neither lets a p or a y hang."""
    drawn = card("HI [puppy]{small_caps} [Straße]{small_caps}", f"{RICH}, font: {font}")
    assert drawn.text == "HI puppy Straße"
    assert drawn["puppy"].bottom == approx(drawn["HI"].bottom, abs=0.1)
    assert drawn["puppy"].top > drawn["HI"].top + 0.3


def test_a_list_hangs(card):
    drawn = card("Head\n- Ha one two three four five six seven eight Hb\n  - Hc\n9. Hd\n10. He\nHf", RICH)
    assert drawn.lines[1].startswith("• Ha") and drawn.lines[2].endswith("Hb")
    second_line = drawn.lines[2].split()[0]
    assert drawn[second_line].left == approx(drawn["Ha"].left, abs=0.35)
    assert drawn["Head"].left + 3 < drawn["Ha"].left < drawn["Hc"].left - 3
    assert drawn["Hd"].left == approx(drawn["He"].left, abs=0.01)
    assert drawn["Hf"].left == approx(drawn["Head"].left, abs=0.01)


def test_an_arabic_list_hangs_from_the_right(card):
    drawn = card("اختر\n- اسحب بطاقة\n- 27\n- Dragon", RICH, "language: ar")
    assert [bullet.right > 73 for bullet in drawn.all("•")] == [True] * 3
    assert 69 < drawn["27"].right < 72 and 69 < drawn["Dragon"].right < 72


@pytest.mark.parametrize(
    ("keys", "gap"), [("", 0), ("paragraph_gap: 50%", 0.5), (RICH, 0.35), (f"{RICH}, paragraph_gap: 0", 0)]
)
def test_room_between_paragraphs(card, keys, gap):
    drawn = card("HA\nHE", keys)
    assert drawn["HE"].top - drawn["HA"].top == approx((1.2 + gap) * EM, abs=0.02)


@pytest.mark.parametrize(
    ("language", "printed"),
    [
        ("en", '“It’s ‘one’” 6" ’90s'),
        ("de", '„It’s ‚one‘“ 6" ’90s'),
        ("de-CH", '«It’s ‹one›» 6" ’90s'),
        ("fr", '« It’s “one” » 6" ’90s'),
    ],
)
def test_quotes_follow_the_language(card, language, printed):
    assert card("\"It's 'one'\" 6\" '90s", RICH, f"language: {language}").text == printed


def test_a_wiki_page_keeps_struck_and_raised_text():
    Path("deck.wiki").write_text("{{card|title=Otter|text=HA <s>HE</s> HI <sup>HO</sup>}}")
    kit = Built(pnp.build("deck.wiki").folder).kit
    (plain,), (struck,), (raised,) = (kit.find(word, 2) for word in ("HI", "HE", "HO"))
    assert raised.bottom < plain.bottom - 0.5
    image = kit.image(2, 508).convert("L")

    def has_rule(word):
        columns = range(round(word.left * 20), round(word.right * 20))
        rows = range(round(word.top * 20), round(word.bottom * 20))
        return any(all(image.getpixel((x, y)) < 128 for x in columns) for y in rows)

    assert has_rule(struck) and not has_rule(plain)


def test_svg_shows_what_the_pdf_does(game, deck):
    text = (
        "[Big]{big} [rim]{rim} [red]{red} <u>under</u> ~~gone~~ [Small]{small_caps} x<sup>2</sup>\n- "
        + "word " * 20
    )
    folder = game(deck(text, f"{RICH}, align: justify, size: 14, color: 'linear-gradient(green, blue)'"))
    page = Built(pnp.build(folder, out="pdf").folder).kit.image(2, 200)
    *_, last = sorted(Path(pnp.build(folder, out="svg", format="svg").folder).rglob("*.svg"))
    drawn = render_svg(last.read_text("utf-8"), page.width)
    assert difference(page, drawn) < 0.2 * difference(page, page.point(lambda _: 255))
