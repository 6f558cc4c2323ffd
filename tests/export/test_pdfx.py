"""--preset pdfx, read back object by object."""

import io
import re
import zlib

import numpy as np
import pytest
from PIL import Image, ImageCms
from readback import Pdf

from pnp.model.bundled import PRESS_PROFILE

EFFECTS = """
    - {rect: "radial-gradient(#102040, black)"}
    - {image: noise.png, x: 4, y: 4, width: 30, height: 30, opacity: 0.7}
    - {rect: "#704020", blend: multiply, x: 10, y: 10, width: 30, height: 30}
    - {rect: "linear-gradient(to right, #202020, transparent)", y: 60, height: 10}
    - {rect: white, x: 5, y: 44, right: 5, height: 14, shadow: 1mm 1mm 2mm black}
    - {text: Plain, x: 7, y: 46, right: 7, height: 8}
    - {text: Faint, color: white, opacity: 0.8, x: 7, y: 72, right: 7, height: 8}
    - {rect: "linear-gradient(#301010, #000030)", x: 45, y: 5, width: 12, height: 12}
"""


class PressPdf:
    def __init__(self, data):
        self.data, self.entries, self.streams = data, {}, {}
        start = int(re.search(rb"startxref\n(\d+)", data[-40:])[1])
        self.trailer = data[start:].partition(b"trailer")[2].decode()
        for number, offset in enumerate(re.findall(rb"(\d{10}) 00000 n", data[start:]), 1):
            found = re.compile(rb"%d 0 obj\n(<<[^\n]*>>)\n(stream\n)?" % number).match(data, int(offset))
            entries = self.entries[number] = found[1].decode()
            if found[2]:
                stream = data[found.end() :][: int(re.search(r"/Length (\d+)", entries)[1])]
                self.streams[number] = zlib.decompress(stream) if "/FlateDecode" in entries else stream
        self.pages = [entries for entries in self.entries.values() if "/Type/Page/" in entries]

    def number(self, entries, key):
        return int(re.search(rf"/{key} (\d+) 0 R", entries)[1])

    def code(self, page=-1):
        return self.streams[self.number(self.pages[page], "Contents")].decode()

    def colors(self, page=-1):
        found = re.findall(r"((?:[\d.]+ ){4})[kK]\b", self.code(page))
        return [tuple(round(float(ink) * 100, 1) for ink in inks.split()) for inks in found]

    def pictures(self, page=-1):
        """Each as rows of four inks in percent, in painting order."""
        numbers = dict.fromkeys(map(int, re.findall(r"/R(\d+) Do", self.code(page))))
        return [self._inks(number) for number in numbers if "/Image" in self.entries[number]]

    def _inks(self, number):
        entries, stream = self.entries[number], self.streams[number]
        if "/DCTDecode" in entries:
            return np.asarray(Image.open(io.BytesIO(stream))) / 2.55
        width = int(re.search(r"/Width (\d+)", entries)[1])
        return np.frombuffer(stream, np.uint8).reshape(-1, width, 4) / 2.55

    def gradients(self):
        functions = (n for n, entries in self.entries.items() if "/FunctionType 0" in entries)
        return [np.frombuffer(self.streams[n], np.uint8).reshape(-1, 4) / 2.55 for n in functions]


def picture(pixels, kind="PNG", **options):
    pixels.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def noise():
    return picture(Image.fromarray(np.random.default_rng(1).integers(0, 160, (360, 360, 3), np.uint8)))


def middle(inks):
    return inks[len(inks) // 2, inks.shape[1] // 2]


@pytest.fixture
def export(game, cli, tmp_path):
    def run(layout, *flags, files=None, top=""):
        text = f"{top}\ncomponents:\n  cards:\n    kind: card\n    items: [One, Two]\n    layout:\n    {layout.strip()}\n"
        folder = game(text, files)
        result = cli("export", "shop", folder, "--preset", "pdfx", "--out", tmp_path / "out", *flags)
        made = tmp_path / "out/shop/demo-cards.pdf"
        return PressPdf(made.read_bytes()) if result.exit_code == 0 else None, " ".join(result.output.split())

    return run


def test_the_file_keeps_the_rules_of_pdfx_1a(export, tmp_path):
    files = {"noise.png": noise(), "rules.md": "# Play\n\nSee [the site](https://example.com).\n"}
    cards, _ = export(EFFECTS, files=files)
    rulebook = PressPdf((tmp_path / "out/shop/demo.rulebook.pdf").read_bytes())
    for pdf in (cards, rulebook):
        assert pdf.data.startswith(b"%PDF-1.4\n") and len(Pdf(pdf.data)) == len(pdf.pages) > 0
        everything = "".join(pdf.entries.values()) + pdf.trailer
        banned = "RGB ICCBased /Lab /ca /CA /SMask /BM /Group /Encrypt JPX JavaScript /Annot /Font"
        assert [word for word in banned.split() if word in everything] == []
        assert set(re.findall(r"/ColorSpace ?(/\w+)", everything)) <= {"/DeviceCMYK"}
        info = pdf.entries[pdf.number(pdf.trailer, "Info")]
        assert "/GTS_PDFXVersion(PDF/X-1a:2003)" in info and "/Trapped/False" in info
        assert f"/Title<feff{'Demo'.encode('utf-16-be').hex()}>" in info
        assert re.search(r"/CreationDate\(D:\d{14}Z\)/ModDate\(D:\d{14}Z\)", info)
        assert re.search(r"/ID\[<\w{32}><\w{32}>\]", pdf.trailer)
        root = pdf.entries[pdf.number(pdf.trailer, "Root")]
        assert re.search(r"/OutputIntents\[<<.*/S/GTS_PDFX/OutputConditionIdentifier\(.+\)", root)
        profile = pdf.number(root, "DestOutputProfile")
        assert "/N 4" in pdf.entries[profile] and pdf.streams[profile][16:20] == b"CMYK"
        for number, page in enumerate(pdf.pages):
            assert not re.search(r"\b(rg|RG|cs|CS|BT)\b", pdf.code(number))
            media, bleed, trim = (
                np.array(re.search(rf"/{name}Box\[(.*?)\]", page)[1].split(), float) * (1, 1, -1, -1)
                for name in ("Media", "Bleed", "Trim")
            )
            assert (media <= bleed).all() and (bleed <= trim).all()
    assert "/MediaBox[0.000 0.000 198.000 270.000]" in cards.pages[0]
    assert "/TrimBox[9.000 9.000 189.000 261.000]" in cards.pages[0]
    assert (0, 0, 0, 100) in rulebook.colors()
    assert export(EFFECTS, files=files)[0].data == cards.data


@pytest.mark.parametrize(
    ("flags", "limit"), [((), 240), (("--profile", PRESS_PROFILE, "--ink-limit", 170), 170)]
)
def test_no_colour_gradient_or_pixel_passes_the_ink_limit(export, flags, limit):
    layout = EFFECTS + '    - {rect: "device-cmyk(1 1 1 1)", x: 45, y: 20, width: 12, height: 12}'
    pdf, output = export(layout, *flags, files={"noise.png": noise()})
    for inks in (np.array(pdf.colors()), *pdf.gradients(), pdf.pictures()[0]):
        assert 150 < inks.sum(axis=-1).max() <= limit + 0.01
    assert pdf.gradients() and f"is 400% ink, so it was thinned to {limit}%" in output


def test_a_photograph_keeps_the_limit_as_a_jpeg(export):
    pdf, _ = export("- {image: noise.png}", files={"noise.png": noise()})
    assert b"/DCTDecode" in pdf.data and 200 < pdf.pictures()[0].sum(axis=-1).max() <= 240


@pytest.mark.parametrize(
    ("element", "least", "most"),
    [
        ("text: Words", 100, 100),
        ("text: Words, color: black", 100, 100),
        ("text: Words, color: muted", 65, 85),
        ("text: Words, color: '#808080'", 50, 70),
        ("text: ':sword:'", 100, 100),
        ("qr: 'https://example.com', fill: none", 100, 100),
    ],
)
def test_black_and_grey_marks_take_black_ink_only(export, element, least, most):
    pdf, _ = export(f"- {{{element}, x: 10, y: 10, width: 30, height: 30}}")
    (inks,) = set(pdf.colors()) - {(0, 0, 0, 0)}
    assert inks[:3] == (0, 0, 0) and least <= inks[3] <= most and not pdf.pictures()


@pytest.mark.parametrize(
    ("ground", "size", "overprints"),
    [("rect: wheat", 9, True), ("rect: wheat", 30, False), ("rect: 'device-cmyk(1 0 1 0)'", 9, False),
     ("image: pale.png", 9, True), ("image: red.png", 9, False)],
)  # fmt: skip
def test_small_black_text_overprints_where_the_limit_allows(export, ground, size, overprints):
    files = {
        f"{name}.png": picture(Image.new("RGB", (750, 1050), color))
        for name, color in (("pale", "wheat"), ("red", "red"))
    }
    pdf, _ = export(f"- {{{ground}}}\n    - {{text: Word, size: {size}, inset: 6}}", files=files)
    assert pdf.colors()[-1] == (0, 0, 0, 100)
    assert ("/Over gs" in pdf.code()) == overprints and b"/OP true/op true/OPM 1" in pdf.data


def test_text_under_transparency_keeps_its_outline_and_its_one_ink(export):
    pdf, _ = export("- {text: HHHH, size: 20, inset: 6}\n    - {rect: white, opacity: 0.3}")
    ground, letters = pdf.pictures()
    assert ground.max() == 0 and letters[..., :3].max() == 0 and 70 < letters[..., 3].max() < 90
    clip, _, painted = pdf.code().splitlines()[-1].partition(" W n q ")
    assert clip.count(" l ") > 40 and " Do" in painted


def test_text_that_a_picture_hides_does_not_show_in_other_inks(export):
    files = {"grey.png": picture(Image.new("RGB", (750, 1050), "#303030"))}
    ground, letters = export("- {text: HHHH, size: 20, inset: 6}\n    - {image: grey.png}", files=files)[
        0
    ].pictures()
    assert np.abs(letters - middle(ground)).max() < 0.5


@pytest.mark.parametrize("color", ["#28507f", "#1e222b", "device-cmyk(100% 0% 10% 0%)"])
def test_a_flattened_colour_has_the_inks_of_a_plain_one(export, color):
    layout = f"""- {{rect: "{color}"}}
    - {{rect: white, opacity: 0.5, x: 5, y: 5, width: 10, height: 10}}
    - {{rect: "{color}", x: 5, y: 60, width: 20, height: 20}}"""
    pdf, _ = export(layout)
    assert middle(pdf.pictures()[0]) == pytest.approx(pdf.colors()[-1], abs=0.3)


def test_the_page_looks_as_the_rgb_one_does(export, cli, tmp_path):
    pdf, _ = export(EFFECTS, files={"noise.png": noise()})
    cli("export", "shop", tmp_path / "demo", "--preset", "pdf", "--out", tmp_path / "rgb")
    press, screen = (
        np.asarray(Pdf(source).image(2).convert("L").reduce(4), float)
        for source in (pdf.data, tmp_path / "rgb/shop/demo-cards.pdf")
    )
    assert np.corrcoef(press.ravel(), screen.ravel())[0, 1] > 0.98


def test_pictures_are_read_through_their_profiles(export):
    inks = Image.new("CMYK", (750, 1050), (51, 153, 179, 0))
    files = {
        "tagged.jpg": picture(inks, "JPEG", icc_profile=PRESS_PROFILE.read_bytes()),
        "untagged.jpg": picture(inks, "JPEG"),
        "clear.png": picture(Image.new("RGBA", (750, 1050), (200, 0, 0, 0))),
    }
    tagged, untagged, clear = (
        middle(export(f"- {{image: {name}}}", files=files)[0].pictures()[0]) for name in files
    )
    to_lab = ImageCms.buildTransform(str(PRESS_PROFILE), ImageCms.createProfile("LAB"), "CMYK", "LAB", 1)
    printed = Image.new("CMYK", (1, 1), tuple(round(ink * 2.55) for ink in tagged))
    assert to_lab.apply(printed).getpixel((0, 0)) == pytest.approx(to_lab.apply(inks).getpixel((0, 0)), abs=4)
    assert untagged == pytest.approx(tagged) and clear.max() == 0


@pytest.mark.parametrize(
    ("written", "inks"),
    [
        ("brand", (10, 80, 100, 5)),
        ("device-cmyk(0.1, 0.8, 1, .05)", (10, 80, 100, 5)),
        ("brand 50%", (5, 40, 50, 2.5)),
        ("device-cmyk(0% 0% 0% 100%) 50% device-cmyk(20% 0% 0% 0%)", (10, 0, 0, 50)),
        ("{{ color_for('brand') }}", (10, 80, 100, 5)),
    ],
)
def test_a_colour_in_cmyk_is_exact(export, cli, tmp_path, written, inks):
    layout, top = f'- {{rect: "{written}"}}', "colors: {brand: device-cmyk(10% 80% 100% 5%)}"
    assert export(layout, top=top)[0].colors()[-1] == inks
    cli("build", tmp_path / "demo", "--out", tmp_path / "out")  # The next export reads this cache.
    assert export(layout, top=top)[0].colors()[-1] == inks


def test_a_colour_in_cmyk_works_wherever_a_colour_does(build):
    game = """
    colors: {cyan: device-cmyk(100% 0% 0% 0%)}
    components:
      cards:
        kind: card
        items: [One]
        layout:
          - {rect: cyan}
          - {rect: "linear-gradient(device-cmyk(0% 50% 0% 0% / 50%) 10%, cyan)", height: 10}
          - {text: ":sword: Word", y: 70, x: 6, height: 10, color: "device-cmyk(0 0 0 1)",
             shadow: 1mm 1mm 1mm device-cmyk(0% 0% 50% 0%), outline: 0.3mm device-cmyk(0% 0% 9% 0%)}
    """
    for _ in ("drawn", "from the cache"):
        kit = build(game).kit
        colors = kit.image(kit.pages_with("Word")[-1], 30).convert("RGB").getcolors(10**6)
        red, green, blue = sorted(colors)[-2][1]  # After the paper's white.
        assert red < 30 and 160 < green < 185 and 220 < blue < 245  # Cyan ink is no screen's cyan.


@pytest.mark.parametrize(
    "written", ["device-cmyk(0 80 100 0)", "device-cmyk(0% 0% 0%)", "cmyk(0% 0% 0% 9%)", "device-cmyk()"]
)
def test_a_bad_colour_in_cmyk_is_an_error(export, written):
    pdf, output = export(f"- {{rect: '{written}'}}")
    assert pdf is None and "game.yaml:8" in output and "like device-cmyk(0% 80% 100% 10%)" in output


def test_a_colour_beyond_the_press_is_reported_once_with_its_place(export):
    colors = ("#00ff00", "#00ff00", "black", "white", "accent", "#b3372f", "#f2c230", "device-cmyk(1 0 0 0)")
    _, output = export("\n    ".join(f"- {{rect: '{color}', y: {n * 9}}}" for n, color in enumerate(colors)))
    assert output.count("out-of-gamut") == 1
    assert re.search(r"cannot reach the colour #00ff00: it will print like #\w{6} game.yaml:8 ", output)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (None, "no such file"),
        (b"", "no ICC profile"),
        (PRESS_PROFILE.read_bytes()[:3000], "is damaged"),
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "is for RGB colours"),
    ],
    ids=["missing", "empty", "cut short", "rgb"],
)
def test_a_bad_profile_is_a_plain_error(export, tmp_path, data, words):
    if data is not None:
        (tmp_path / "shop.icc").write_bytes(data)
    pdf, output = export("- {rect: wheat}", "--profile", "shop.icc")
    assert pdf is None and words in output and not (tmp_path / "out/shop").exists()


def test_the_bundled_profile_names_its_source():
    assert "ANSI/CGATS/SWOP TR 003-2007" in ImageCms.getProfileCopyright(str(PRESS_PROFILE))
