"""Each limit on reading, lowered so that a small file reaches it."""

import base64
import io

import pytest
from PIL import Image
from workbooks import Sheet, ods, xlsx

from pnp.model import limits

LIST = "components:\n  c: {kind: card, items: %s}"
ART = "components:\n  c: {kind: card, layout: [{image: %s}], items: [A]}"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">%s</svg>'


def rows(count):
    return [["Name", "Text"], *([f"Card {n}", "Draw."] for n in range(count - 1))]


def saved(format, side):
    Image.linear_gradient("L").resize((side, side)).save(data := io.BytesIO(), format, compress_level=0)
    return data.getvalue()


def errors(faults, text, files=None):
    return [found.code for found in faults(text, files) if found.severity == "error"]


def test_yaml_without_aliases_is_held_to_the_limit_on_values(faults, monkeypatch):
    monkeypatch.setattr(limits, "YAML_VALUES", 5000)
    assert errors(faults, LIST % "[A]" + f"\nvalues: {{a: [{'1, ' * 4900}]}}") == []
    assert errors(faults, LIST % "[A]" + f"\nvalues: {{a: [{'1, ' * 5000}]}}") == ["limit"]


def test_a_text_file_has_a_lower_limit_than_a_picture(faults, monkeypatch):
    monkeypatch.setattr(limits, "TEXT_BYTES", 20_000)
    assert errors(faults, ART % "a.png", {"a.png": saved("PNG", 200)}) == []
    assert errors(faults, LIST % "a.csv", {"a.csv": "Name\nA".ljust(20_001, "\n")}) == ["limit"]


def test_only_the_shapes_of_an_svg_count(faults, monkeypatch):
    monkeypatch.setattr(limits, "SVG_BYTES", 500)
    embedded = f'<image href="data:image/png;base64,{base64.b64encode(saved("PNG", 50)).decode()}"/>'
    assert errors(faults, ART % "a.svg", {"a.svg": SVG % embedded}) == []
    assert errors(faults, ART % "a.svg", {"a.svg": SVG % ('<circle r="4"/>' * 40)}) == ["limit"]


@pytest.mark.parametrize(("format", "expected"), [("PNG", []), ("WEBP", ["limit"]), ("AVIF", ["limit"])])
def test_pictures_that_are_costly_to_decode_have_a_lower_limit(faults, monkeypatch, format, expected):
    monkeypatch.setattr(limits, "WEBP_AVIF_PIXELS", 50 * 50 - 1)
    name = f"a.{format.lower()}"
    assert errors(faults, ART % name, {name: saved(format, 50)}) == expected


@pytest.mark.parametrize("writer", [xlsx, ods])
@pytest.mark.parametrize(("limit", "figure"), [("CELLS", 20), ("UNPACKED_XML_BYTES", 40_000)])
def test_a_workbook_is_held_to_its_limits(faults, monkeypatch, writer, limit, figure):
    monkeypatch.setattr(limits, limit, figure)
    name = f"a.{writer.__name__}"
    assert errors(faults, LIST % name, {name: writer(Sheet(rows(10)))}) == []
    assert errors(faults, LIST % name, {name: writer(Sheet(rows(1000)))}) == ["limit"]
