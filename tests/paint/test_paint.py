import io
import random
import re

import pypdfium2.raw as raw
import pytest
from PIL import Image, ImageOps
from readback import difference, render_svg

import pnp
from pnp.paint.png import encode

ART = "components:\n  cards: {kind: card, layout: [{image: %s, x: 5, y: 5, width: 50.8, height: 25.4}], items: [A]}"
HALVES = '<svg xmlns="http://www.w3.org/2000/svg" width="20mm" height="10mm" viewBox="0 0 2 1"><path d="M0 0h1v1H0z" fill="red"/><path d="M1 0h1v1H1z" fill="blue"/></svg>'


def saved(image, format, **options):
    data = io.BytesIO()
    image.save(data, format, **options)
    return data.getvalue()


def halves():
    image = Image.new("RGB", (1200, 600), "red")
    image.paste("blue", (600, 0, 1200, 600))
    return image


def turned_by_exif():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(halves().rotate(90, expand=True), "JPEG", exif=exif, quality=98)


def images_on(kit, page):
    return [part for part in kit.document[page - 1].get_objects() if part.type == raw.FPDF_PAGEOBJ_IMAGE]


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("a.png", lambda: saved(halves(), "PNG")),
        ("a.png", lambda: saved(halves().convert("P"), "PNG")),
        ("a.jpg", lambda: saved(halves().convert("CMYK"), "JPEG", quality=98)),
        ("a.jpg", turned_by_exif),
        ("a.webp", lambda: saved(halves(), "WEBP", lossless=True)),
        ("a.svg", HALVES.encode),
    ],
)
def test_art_of_any_kind_looks_the_same(build, name, make):
    kit = build(ART % name, {name: make()}).kit
    red, blue = kit.areas(2, (255, 0, 0)), kit.areas(2, (0, 0, 255))
    assert (red[2] - red[0], red[3] - red[1], blue[0] - red[0]) == pytest.approx((25.4, 25.4, 25.4), abs=0.5)


def test_deep_and_transparent_art(build):
    grey = Image.new("I;16", (600, 300), 128 * 257)
    assert build(ART % "a.png", {"a.png": saved(grey, "PNG")}).kit.areas(2, (128, 128, 128))
    glass = Image.new("RGBA", (600, 300), (255, 0, 0, 128))
    assert build(ART % "a.png", {"a.png": saved(glass, "PNG")}).kit.areas(2, (255, 127, 127))


def test_photos_are_resampled_and_a_fitting_jpeg_is_untouched(build):
    photo = Image.frombytes("RGB", (1800, 900), random.Random(1).randbytes(1800 * 900 * 3))
    (image,) = images_on(build(ART % "a.png", {"a.png": saved(photo, "PNG")}).kit, 2)
    assert (image.get_px_size(), image.get_filters()) == ((600, 300), ["DCTDecode"])
    jpeg = saved(photo.resize((600, 300)), "JPEG")
    assert jpeg in build(ART % "a.jpg", {"a.jpg": jpeg}).kit.data


def test_svg_and_pdf_pages_agree(bundled, tmp_path):
    pdf = bundled("eclips")
    files = pnp.build("eclips", out=tmp_path, format="svg", paper="a4").files
    for role, document in (("kit", pdf.kit), ("rulebook", pdf.rulebook)):
        pages = [file.path.read_text("utf-8") for file in files if file.role == role]
        assert len(pages) == len(document)
        for number, source in enumerate(pages, 1):
            assert 'width="210mm"' in source and "<text" not in source
            expected = document.image(number, 100)
            assert difference(render_svg(source, expected.width), expected) < 4, (role, number)
    assert difference(ImageOps.mirror(expected), expected) > 4  # The measure can tell pages apart.


def test_svg_shows_art_and_keeps_text_as_text(game):
    folder = game(
        "components:\n  cards: {kind: card, items: [{name: '<script>&\"', art: a.svg}]}", {"a.svg": HALVES}
    )
    source = pnp.build(folder, format="svg").files[1].path.read_text("utf-8")
    assert "<script" not in source
    assert {(255, 0, 0), (0, 0, 255)} <= {color for _, color in render_svg(source, 400).getcolors(10**6)}


def test_every_font_is_embedded_and_nothing_is_a_raster(bundled):
    kit = bundled("eclips").kit
    assert len(re.findall(rb"/Subtype/Type0", kit.data)) == len(re.findall(rb"/FontFile2", kit.data)) > 0
    assert b"Helvetica" not in kit.data and b"/Subtype/Image" not in kit.data


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
@pytest.mark.parametrize("colors", [2, 256])
def test_png_files_read_back_exactly(mode, colors):
    noise = bytes(level % colors for level in random.Random(1).randbytes(61 * 53 * len(mode)))
    read = Image.open(io.BytesIO(encode(Image.frombytes(mode, (61, 53), noise), 300)))
    assert (read.mode, read.tobytes(), round(read.info["dpi"][0])) == (mode, noise, 300)
