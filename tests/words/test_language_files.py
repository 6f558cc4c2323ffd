"""A language's own fonts and pictures."""

import io

import pytest
from PIL import Image

import pnp
from pnp.model.bundled import FONTS

RED, BLUE = (255, 0, 0), (0, 0, 255)


def picture(color, kind="PNG"):
    data = io.BytesIO()
    Image.new("RGB", (900, 900), color).save(data, kind, lossless=True)
    return data.getvalue()


def card(element):
    return f"components: {{cards: {{kind: card, items: [A], layout: [{element}]}}}}"


@pytest.mark.parametrize("element", ["{image: art/logo.png}", "{image: logo}", "{icon: seal}"])
def test_a_picture_is_replaced_in_its_language_alone(build, element):
    files = {"art/logo.png": picture(RED), "translations/de/art/logo.webp": picture(BLUE, "WEBP")}
    files |= {"icons/seal.png": picture(RED), "translations/de/icons/seal.png": picture(BLUE)}
    for lang, shown, hidden in (
        (None, RED, BLUE),
        ("de", BLUE, RED),
        ("de-CH", BLUE, RED),
        ("fr", RED, BLUE),
    ):
        kit = build(card(element), files, strict=False, lang=lang).kit
        assert kit.areas(2, shown, 40) and not kit.areas(2, hidden, 40), lang


def test_a_font_replaces_the_family_that_its_folder_names(build):
    own, other = (next(FONTS.glob(f"{name}/*.ttf")).read_bytes() for name in ("lilita-one", "oxanium"))
    files = {"fonts/title.ttf": own, "translations/pl/fonts/Lilita One/any.ttf": other}
    files["translations/pl/fonts/Cinzel/any.ttf"] = other
    game = card('{text: "123", font: Lilita One, height: 20}, {text: "456", font: Cinzel, y: 30}')
    for lang, names in ((None, ("Lilita", "Cinzel")), ("pl", ("Oxanium", "Oxanium"))):
        kit = build(game, files, strict=False, lang=lang).kit
        assert names[0] in kit.find("123", 2)[0].font and names[1] in kit.find("456", 2)[0].font


def test_a_font_supplies_the_letters_that_others_lack(build):
    files = {"translations/he/fonts/any.ttf": next(FONTS.glob("noto-sans-hebrew/*Bold.ttf")).read_bytes()}
    game = card("{text: א, align: center}")
    assert "Bold" not in build(game, files).kit.find("א", 2)[0].font
    assert "Bold" in build(game, files, strict=False, lang="he").kit.find("א", 2)[0].font


def test_a_link_out_of_the_game_is_not_followed(game, tmp_path):
    folder = game(
        card("{image: logo.png}"), {"logo.png": picture(RED), "translations/de/x.png": picture(RED)}
    )
    (tmp_path / "private.png").write_bytes(picture(BLUE))
    (folder / "translations/de/logo.png").symlink_to(tmp_path / "private.png")
    assert "outside-folder" in [found.code for found in pnp.check(folder, lang="de").diagnostics]
