"""Other scripts, and fonts of every kind. The fonts are made here: each sign is a square as wide as its weight."""

import io
from unicodedata import normalize

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from readback import Built, difference, render_svg

import pnp

CARD = "components:\n  c: {kind: card, layout: [{text: '{{ item.text }}', inset: 5, size: 20, color: red%s}], items: [{name: A, text: %s}]}"


def font(signs, cff=False, variable=False, width=5, side=500):
    pen = T2CharStringPen(1000, None) if cff else TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 500), (side, 500), (side, 0)):
        pen.lineTo(corner)
    pen.closePath()
    names, builder = [".notdef", *(f"u{ord(sign):x}" for sign in signs)], FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, signs), names[1:], strict=True)))
    if cff:
        builder.setupCFF("Squares", {}, dict.fromkeys(names, pen.getCharString()), {})
    else:
        builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular", "psName": "Squares"})
    builder.setupOS2(usWeightClass=400, usWidthClass=width)
    builder.setupPost()
    if variable:
        builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
        wider = [(0, 0), (0, 0), (400, 0), (400, 0), *[(0, 0)] * 4]
        builder.setupGvar({name: [TupleVariation({"wght": (0, 1, 1)}, wider)] for name in names})
    return builder.font


def saved(made):
    made.save(data := io.BytesIO())
    return data.getvalue()


def collection(*fonts):
    made = TTCollection()
    made.fonts = list(fonts)
    return made


FONTS = {
    "truetype": ({"a.ttf": saved(font("山"))}, "山", 0.5),
    "cff": ({"a.otf": saved(font("山", cff=True))}, "山", 0.5),
    "collection": ({"a.ttc": saved(collection(font("山", width=3, side=200), font("山")))}, "山", 0.5),
    "variable": ({"a.ttf": saved(font("山", variable=True))}, "'**山**'", 0.9),
    "beside macOS's metadata": ({"a.ttf": saved(font("山")), "._a.ttf": b"\0\5\26\7"}, "山", 0.5),
}


@pytest.mark.parametrize("kind", FONTS)
def test_any_kind_of_font_prints_copies_and_matches_in_svg(build, kind):
    files, text, ems = FONTS[kind]
    kit = build(CARD % ("", text), {f"fonts/{name}": data for name, data in files.items()}).kit
    left, _, right, _ = kit.areas(2, (255, 0, 0))
    assert "山" in kit.pages[1] and right - left == pytest.approx(ems * 20 * 25.4 / 72, abs=0.25)
    svg = pnp.build("demo", format="SVG").files[1].path.read_text("utf-8")
    assert difference(kit.image(2), render_svg(svg, 827)) < 0.2


def test_the_computers_fonts_serve_with_a_note(game, tmp_path, monkeypatch):
    (tmp_path / "system").mkdir()
    (tmp_path / "system/a.otf").write_bytes(saved(font("山", cff=True)))
    monkeypatch.setenv("PNP_FONT_DIRS", str(tmp_path / "system"))
    result = pnp.build(game(CARD % ("", "山")), strict=True)
    assert [found.code for found in result.diagnostics] == ["system-font"] and "山" in Built(
        result.folder
    ).kit.text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("แล้วทิ้งการ์ดหนึ่งใบ", ["แล้ว", "ทิ้ง", "การ์ด", "หนึ่ง", "ใบ"]),
        ("山川山川山川山。川", [*"山川山川山川", "山。", "川"]),
    ],
)
def test_text_with_no_spaces_breaks_only_where_it_may(build, text, words):
    kit = build(CARD % (", min_size: 20", text), {"fonts/a.ttf": saved(font(sorted(set(text))))}).kit
    lines = kit.document[1].get_textpage().get_text_range().splitlines()[:-1]
    places = {"".join(words[:n]) for n in range(len(words) + 1)}
    assert len(lines) > 1 and "".join(lines) == text
    assert all("".join(lines[:n]) in places for n in range(len(lines)))


@pytest.mark.parametrize("word", ["بطاقات", "ثلاثة", "العَبْ", "שָׁלוֹם", "κάρτες", "Việt", "x̣̂y"])
def test_a_word_copies_out_as_it_was_typed(build, word):
    kit = build(CARD % ("", word)).kit
    svg = pnp.build("demo", format="svg").files[1].path.read_text("utf-8")
    assert normalize("NFC", kit.pages[1].split()[0]) == normalize("NFC", word)
    assert difference(kit.image(2), render_svg(svg, 827)) < 0.2
