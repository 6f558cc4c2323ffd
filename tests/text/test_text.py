import pytest
from fontTools.ttLib import TTFont
from hypothesis import given
from hypothesis import strategies as st

from pnp.expr.wording import plain
from pnp.model.bundled import FONTS
from pnp.text.markup import Phrase, parse_markup


def card(text, keys=""):
    return f"components:\n  cards:\n    kind: card\n    layout: [{{text: '{{{{ item.text }}}}', inset: 4, {keys}}}]\n    items:\n      - {{name: Spark, text: \"{text}\"}}"


@pytest.mark.parametrize(
    "text",
    [
        "5 * 3",
        "<gold>",
        "a & b",
        "2:1",
        "2*3*4",
        "**open",
        "a ** b ** c",
        "1A* and 1C*",
        "10:30:45",
        "a:b:c",
        "C:\\dir",
        "****",
    ],
)
def test_what_is_not_markup_stays(text):
    assert parse_markup(text) == [Phrase(text)]


def test_markup():
    assert parse_markup("**a *b*** \\*c :x-1:, ***d***") == [
        Phrase("a ", True), Phrase("b", True, True), Phrase(" *c "), Phrase("x-1", icon=True), Phrase(", "), Phrase("d", True, True),
    ]  # fmt: skip


@given(st.text("*: \\ab1\n", min_size=1))
def test_markup_loses_no_letter_and_escaping_undoes_it(text):
    assert [c for phrase in parse_markup(text) for c in phrase.text if c.isalnum()] == [
        c for c in text if c.isalnum()
    ]
    assert parse_markup(plain(text)) == [Phrase(text)]


def test_bold_italic_and_fallback_fonts(build):
    kit = build(card("office **heavy** *slanted* Привет Γειά ♞ ∮ שלום")).kit
    fonts = {
        word: kit.find(word, 2)[0].font.partition("+")[2]
        for word in ["office", "heavy", "slanted", "Привет", "♞", "∮"]
    }
    assert fonts == {
        "office": "SourceSans3-Regular", "heavy": "SourceSans3-Bold", "slanted": "SourceSans3-Italic",
        "Привет": "SourceSans3-Regular", "♞": "NotoSansSymbols2-Regular", "∮": "NotoSansMath-Regular",
    }  # fmt: skip


def test_kerning_pulls_letters_together(build):
    (found,) = build(card("AVAVAVAV", "size: 30")).kit.find("AVAVAVAV", 2)
    font = TTFont(FONTS / "source-sans-3/SourceSans3-Regular.ttf")
    unkerned = sum(font["hmtx"][letter][0] for letter in "AVAVAVAV") / 1000 * 30 * 25.4 / 72
    font.close()
    assert unkerned * 0.9 < found.right - found.left < unkerned - 0.7


def test_right_to_left_words_run_from_the_right(build):
    kit = build(card("א one two ב")).kit
    first, one, two, last = (kit.find(word, 2)[0].x for word in ["א", "one", "two", "ב"])
    assert last < one < two < first


def test_text_wraps_then_shrinks_then_fails(build, faults):
    short, long = (build(card("word " * count)).kit.find("word", 2) for count in (60, 260))
    assert (len(short), len(long)) == (60, 260)
    assert short[0].size == pytest.approx(9) and 6 <= long[0].size < 8.5
    assert max(found.right for found in long) - min(found.left for found in long) <= 55.5
    (found,) = faults(card("word " * 900))
    assert (found.severity, found.code, found.line) == ("error", "overflow", 8)
    assert found.message.startswith("Spark's text does not fit")
    assert "a word is" in faults(card("w" * 90))[0].message


@pytest.mark.parametrize("sign", ["日", "\\u0378", "\\x07"])
def test_a_missing_glyph_names_the_item_and_field(faults, sign):
    (found,) = faults(card(f"a {sign}"))
    assert (found.severity, found.code, found.line) == ("error", "missing-glyph", 8)
    assert "Spark's text" in found.message and "U+" in found.message


def test_icons_stand_in_the_line_and_unknown_ones_print(build, faults):
    kit = build(card("left :heart: right", "color: '#c00000', size: 20")).kit
    (left,), (right,) = kit.find("left", 2), kit.find("right", 2)
    assert kit.color_at(2, (left.right + right.left) / 2, left.y) == (192, 0, 0)
    assert [(found.severity, found.code) for found in faults(card(":hart:"))] == [("warning", "unknown-icon")]
    assert ":hart:" in build(card(":hart:"), strict=False).kit.pages[1]


def test_a_games_own_font_goes_by_its_family_name(build):
    files = {"fonts/any name.ttf": (FONTS / "cinzel/Cinzel-Bold.ttf").read_bytes()}
    assert "Cinzel-Bold" in build(card("Own", "font: cinzel"), files).kit.find("Own", 2)[0].font


@pytest.mark.parametrize(
    "text", ["2*X + 3*Y", "*/*", "Power */*+1", "1+*/1+*", "gold*gems*2", "(a+b)*c or d*e", "2*3*4"]
)
def test_stars_that_multiply_or_stand_for_a_number_print(build, text):
    output = build(
        f"components: {{c: {{kind: card, items: [{{name: A, text: '{text}'}}]}}}}",
        {"rules.md": f"Pay {text} now."},
    )
    assert text in output.kit.pages[1] and f"Pay {text} now." in output.rulebook.text


def test_emphasis_needs_no_spaces_in_japanese():
    assert [(s.text, s.italic) for s in parse_markup("カードを*二枚*引く")] == [
        ("カードを", False),
        ("二枚", True),
        ("引く", False),
    ]
