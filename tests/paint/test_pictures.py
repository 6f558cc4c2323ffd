"""Finished pictures, art on the stock card, and SVG art."""

import base64
import io
import random
import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw
from pypdfium2 import raw
from readback import difference, opened, render_svg
from samples import picture

FINISHED = "components: {c: {kind: card, items: [A], layout: face.png, back: face.png%s}}"
STOCK = "components: {c: {kind: card, items: [{name: A, art: %s, text: '%s'}]}}"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">\n%s\n</svg>'
RED = (255, 0, 0)


def saved(image, kind="PNG"):
    image.save(data := io.BytesIO(), kind)
    return data.getvalue()


def noise(width, height):
    """With a red border one pixel wide, so that any shift or resampling shows."""
    image = Image.frombytes("RGB", (width, height), random.Random(1).randbytes(width * height * 3))
    ImageDraw.Draw(image).rectangle((0, 0, width - 1, height - 1), outline=RED)
    return image


def same(first, second):
    return first.size == second.size and ImageChops.difference(first.convert("RGB"), second).getbbox() is None


def exported(cli, folder, *words):
    assert cli("export", *words, folder, "--out", "o", "--strict").exit_code == 0
    return {side: opened(next(Path("o").glob(f"{words[0]}/*.{side}.png"))) for side in ("front", "back")}


def images_on(kit, page):
    return list(kit.document[page - 1].get_objects([raw.FPDF_PAGEOBJ_IMAGE], max_depth=9))


def test_a_finished_picture_is_the_card_pixel_for_pixel(game, cli):
    face = noise(750, 1050)
    folder = game(FINISHED % "", {"face.png": saved(face)})
    assert all(same(side, face) for side in exported(cli, folder, "images").values())
    shop = exported(cli, folder, "shop", "--preset", "tgc")["front"]
    assert same(shop.crop((37, 37, 787, 1087)), face)
    assert shop.crop((0, 0, 825, 37)).getcolors() == [(825 * 37, RED)]


def test_the_kit_holds_the_picture_unchanged_and_bleed_from_its_edge(build):
    face = noise(750, 1050)
    output = build(FINISHED % "", {"face.png": saved(face)}, marks="none")
    embedded = images_on(output.kit, 3)[0].get_bitmap().to_pil()
    left, top = (embedded.width - 750) // 2, (embedded.height - 1050) // 2
    assert same(embedded.crop((left, top, left + 750, top + 1050)), face)
    left, top, right, bottom = output.kit.areas(3, RED)
    assert (right - left, bottom - top) == pytest.approx((67.5, 92.9), abs=0.3)
    page = build(FINISHED % "", format="svg", marks="none").folder / "demo-kit-03.svg"
    # Two renderers shrink noise differently, so both are blurred before they are compared.
    svg, pdf = render_svg(page.read_text(), 827), output.kit.image(3)
    assert difference(svg.reduce(4), pdf.reduce(4)) < 1


@pytest.mark.parametrize(("size", "preset"), [((825, 1125), "tgc"), ((822, 1122), "mpc")])
def test_a_picture_with_a_shops_bleed_comes_out_unchanged(game, cli, size, preset):
    face = noise(*size)
    assert same(
        exported(cli, game(FINISHED % "", {"face.png": saved(face)}), "shop", "--preset", preset)["front"],
        face,
    )


@pytest.mark.parametrize(
    ("keys", "size", "margin"),
    [
        (", has_bleed: 0.2in", (870, 1170), 60),
        (", size: square", (822, 822), 36),
        (", size: 2.75in x 3.75in, has_bleed: no", (825, 1125), 0),
    ],
)
def test_bleed_that_is_stated_or_recognised_lies_outside_the_cut(game, cli, keys, size, margin):
    face = noise(*size)
    front = exported(cli, game(FINISHED % keys, {"face.png": saved(face)}), "images")["front"]
    assert same(front, face.crop((margin, margin, size[0] - margin, size[1] - margin)))


def test_a_landscape_picture_is_turned_and_its_back_the_other_way(game, cli):
    face = noise(1050, 750)
    sides = exported(cli, game(FINISHED % "", {"face.png": saved(face)}), "images")
    assert same(sides["front"], face.rotate(-90, expand=True)) and same(
        sides["back"], face.rotate(90, expand=True)
    )


def test_a_finished_picture_that_would_be_cropped_warns_once(faults):
    (found,) = faults(FINISHED % "", {"face.png": picture("red", (1000, 1000))})
    assert (
        found.code == "cropped-picture" and "29% of its width" in found.message and "750 × 1050" in found.hint
    )


def test_art_that_touches_the_trim_is_not_enlarged(build):
    art = Image.new("RGB", (1000, 500), "blue")
    art.paste(RED, (100, 100, 900, 400))
    layout = "[{image: a.png, height: 31.75}, {text: A, inset: 5}]"
    kit = build(f"components: {{c: {{kind: card, items: [A], layout: {layout}}}}}", {"a.png": saved(art)}).kit
    left, _, right, _ = kit.areas(2, RED)
    assert right - left == pytest.approx(0.8 * 63.5, abs=0.3)
    assert kit.areas(2, (0, 0, 255))[2] - right == pytest.approx(6.35 + 2, abs=0.3)


@pytest.mark.parametrize("kind", ["svg", "transparent", "on white"])
@pytest.mark.parametrize("words", [0, 5, 60])
def test_the_stock_card_crops_no_icon(build, kind, words):
    icon = Image.new("RGBA", (800, 800), (255, 255, 255, 0 if kind == "transparent" else 255))
    ImageDraw.Draw(icon).ellipse((8, 8, 791, 791), fill=RED)
    name = "a.svg" if kind == "svg" else "a.png"
    data = SVG % '<circle cx="5" cy="5" r="5" fill="red"/>' if kind == "svg" else saved(icon)
    left, top, right, bottom = build(STOCK % (name, "word " * words), {name: data}).kit.areas(2, RED)
    assert right - left == pytest.approx(bottom - top, abs=0.3) and right - left > (20 if words > 50 else 50)


def test_a_photograph_fills_the_stock_cards_width(build):
    kit = build(STOCK % ("a.png", "word " * 30), {"a.png": saved(noise(900, 900).crop((9, 9, 891, 891)))}).kit
    (image,) = images_on(kit, 2)
    assert image.get_matrix().a == pytest.approx(57.5, abs=0.1)


@pytest.mark.parametrize("format", ["pdf", "svg"])
def test_a_picture_as_an_icon_has_300_dpi_at_its_size(build, format):
    game = "components: {b: {kind: board, items: [A], layout: [{icon: big, side: 150}]}}"
    output = build(game, {"icons/big.png": picture("red", (2000, 2000))}, format=format)
    if format == "pdf":
        assert 1772 <= images_on(output.kit, 2)[0].get_px_size()[0] <= 2000
    else:
        (data,) = re.findall(r'base64,([^"]+)', (output.folder / "demo-kit-02.svg").read_text())
        assert 1772 <= Image.open(io.BytesIO(base64.b64decode(data))).width <= 2000


@pytest.mark.parametrize("mode", ["RGB", "P", "RGBA"])
def test_a_huge_picture_is_reduced_with_nothing_moved(build, mode):
    art = Image.new("RGB", (4000, 5600), "blue")
    art.paste(RED, (1000, 1400, 3000, 4200))
    kit = build(
        "components: {c: {kind: card, items: [A], layout: a.png}}", {"a.png": saved(art.convert(mode))}
    ).kit
    left, top, right, bottom = kit.areas(2, RED)
    assert (right - left, bottom - top) == pytest.approx((31.75, 44.45), abs=0.3)


def test_avif_prints_and_other_kinds_are_named(build, faults):
    assert build(STOCK % ("a.avif", ""), {"a.avif": picture("red", kind="AVIF")}).kit.areas(2, RED)
    assert "HEIC" in faults(STOCK % ("a.jpg", ""), {"a.jpg": b"\0\0\0\x18ftypheic" + bytes(99)})[0].message


@pytest.mark.parametrize(
    "hidden", ['style="display:none"', 'display="none"', 'class="off"', 'visibility="hidden"']
)
def test_a_link_in_a_hidden_layer_is_never_read(build, tmp_path, hidden):
    (tmp_path / "outside.png").write_bytes(picture("blue"))
    body = f'<style>.off{{display:none}}</style><circle cx="5" cy="5" r="3" fill="red"/><g {hidden}><image width="9" height="9" href="../outside.png"/></g>'
    kit = build(STOCK % ("a.svg", ""), {"a.svg": SVG % body}).kit
    assert kit.areas(2, RED) and not kit.areas(2, (0, 0, 255))


@pytest.mark.parametrize(
    ("body", "severity", "code"),
    [
        ('<image href="../outside.png"/>', "error", "outside-folder"),
        ('<g display="none"><image id="a" href="gone.png"/></g><use href="#a"/>', "error", "missing-file"),
        ("<g></h>", "error", "bad-picture"),
        ("<text style=\"font-family:'No Such'\">Hi</text>", "warning", "svg-font"),
    ],
)
def test_a_fault_inside_an_svg_names_that_file(faults, body, severity, code):
    (found,) = faults(STOCK % ("art/a.svg", ""), {"art/a.svg": SVG % body.replace("../", "../../")})
    assert (found.severity, found.code, found.file, found.line) == (severity, code, "art/a.svg", 2)


def test_a_known_font_in_an_svg_is_no_fault(faults):
    body = '<text font-family="No Such, Cinzel">Hi</text><text font-family="sans-serif">Ho</text>'
    assert faults(STOCK % ("a.svg", ""), {"a.svg": SVG % body}) == []
