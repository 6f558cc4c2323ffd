import csv
import json
import re
from pathlib import Path

import pytest
from readback import Pdf, opened
from samples import picture

RED = (200, 0, 0)
ART = {"art.png": picture(RED, (1200, 1600))}


def cards(size="poker"):
    return f"components:\n  cards: {{kind: card, size: {size}, layout: [{{image: art.png}}], back: [{{rect: blue}}], items: [{{name: Ace, count: 3}}, King]}}"


def table(path):
    return list(csv.DictReader(Path(path).read_text("utf-8-sig").splitlines()))


@pytest.mark.parametrize(
    ("preset", "size", "pixels"),
    [
        ("tgc", "poker", (825, 1125)),
        ("tgc", "poker landscape", (825, 1125)),
        ("tgc", "tarot", (900, 1500)),
        ("tgc", "mini", (600, 825)),
        ("mpc", "poker", (822, 1122)),
        ("MakePlayingCards", "bridge", (747, 1122)),
    ],
)
def test_shop_images_have_the_shops_size_and_bleed(cli, game, preset, size, pixels):
    assert cli("export", "shop", game(cards(size), ART), "--preset", preset, "--out", "o").exit_code == 0
    rows = table("o/shop/quantities.csv")
    assert [(row["name"], row["quantity"]) for row in rows] == [("Ace", "3"), ("King", "1")]
    for side, color in (("face", RED), ("back", (0, 0, 255))):
        image = opened(Path("o/shop", rows[0][side]))
        assert image.size == pixels and image.getcolors() == [(pixels[0] * pixels[1], color)]


def test_a_size_that_the_shop_lacks_names_the_nearest(cli, game):
    result = cli("export", "shop", game(cards("70 x 118"), ART), "--preset", "tgc", "--out", "o")
    assert result.exit_code == 1 and "nearest is tarot" in result.stderr and not Path("o").exists()


def test_the_pdf_preset_has_a_page_a_face_with_its_boxes(cli, game):
    assert cli("export", "shop", game(cards(), ART), "--preset", "pdf", "--out", "o").exit_code == 0
    pdf = Pdf("o/shop/demo-cards.pdf")
    assert len(pdf) == 2 * 4 and pdf.color_at(2, 0.1, 0.1) == RED
    assert pdf.document[1].get_trimbox() == pytest.approx((9, 9, 189, 261), abs=0.01)
    assert pdf.document[1].get_bleedbox() == pytest.approx((0, 0, 198, 270), abs=0.01)


def test_images_have_true_sizes_safe_names_and_an_index(cli, game):
    rows = "name\n../../Up\nCON\n=1+1\nДом\na/b\nA\\B\n"
    folder = game(
        "components:\n  c: {kind: card, items: c.csv}\n  t: {kind: token, shape: round, items: [Go]}",
        {"c.csv": rows},
    )
    assert cli("export", "images", folder, "--dpi", 100, "--out", "o").exit_code == 0
    items = json.loads(Path("o/images/index.json").read_text("utf-8"))["items"]
    names = [item["faces"][0] for item in items]
    assert len(set(names)) == 7 and all(re.fullmatch(r"[ct]-[a-z0-9_-]*\.front\.png", name) for name in names)
    assert {opened(f"o/images/{name}").size for name in names[:6]} == {(250, 350)}
    token = opened("o/images/t-go.front.png")
    assert token.getpixel((0, 0))[3] == 0 and token.getpixel((40, 40))[3] == 255
    assert table("o/images/index.csv")[2]["name"] == "'=1+1"
    assert [item["cell"] for item in items[:6]] == list(range(6)) and Path(
        "o/images", items[0]["sheet"]
    ).is_file()
    assert cli("export", "images", folder, "--dpi", 100, "--bleed", "0.1in", "--out", "o").exit_code == 0
    assert opened(f"o/images/{names[0]}").size == (270, 370)
