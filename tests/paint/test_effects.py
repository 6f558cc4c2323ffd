"""Paints and effects, read back as pixels from each renderer, against values worked out by hand."""

import io

import pytest
from likeness import RENDERERS, painted_cards
from PIL import Image
from readback import Built

import pnp

RED, BLUE, WHITE, BLACK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
SQUARE = "x: 10, y: 5, side: 10"
# On a white ground of 40 × 20 mm: the elements, and the colour at some points.
CASES = {
    "linear": (
        '{rect: "linear-gradient(to right, red, blue)"}',
        {(10, 5): (191, 0, 64), (30, 15): (64, 0, 191)},
    ),
    "stops": (
        '{rect: "linear-gradient(red 25%, blue 75%)"}',
        {(5, 3): RED, (5, 10): (127, 0, 127), (5, 17): BLUE},
    ),
    "fade": ('{rect: "linear-gradient(to right, red, transparent)"}', {(20, 10): (255, 127, 127)}),
    "radial": (
        '{rect: "radial-gradient(circle closest-side, white, black)"}',
        {(25, 10): (127, 127, 127), (20, 5): (127, 127, 127), (35, 10): BLACK},
    ),
    "stroke": (
        '{line: across, stroke: "linear-gradient(to right, red, blue)", stroke_width: 4}',
        {(20, 10): (127, 0, 127), (20, 15): WHITE},
    ),
    "opacity": (
        "{group: [{rect: red, width: 25}, {rect: blue, x: 15}], opacity: 0.5}",
        {(5, 10): (255, 127, 127), (20, 10): (127, 127, 255)},
    ),
    "multiply": ("{rect: yellow}, {rect: cyan, x: 20, blend: multiply}", {(30, 10): (0, 255, 0)}),
    "screen": ("{rect: red}, {rect: blue, x: 20, blend: screen}", {(30, 10): (255, 0, 255)}),
    "hard": (
        f"{{rect: red, {SQUARE}, shadow: 3 2 blue}}",
        {(15, 10): RED, (22, 16): BLUE, (24, 10): WHITE, (11, 16): WHITE},
    ),
    "soft": (f"{{rect: red, {SQUARE}, shadow: 10 0 2 black}}", {(25, 10): BLACK, (35, 10): WHITE}),
    "inner": (
        f"{{rect: red, {SQUARE}, shadow: inset 3 0 blue}}",
        {(11.5, 10): BLUE, (16, 10): RED, (21, 10): WHITE},
    ),
    "circle": ("{rect: red, mask: circle}", {(20, 10): RED, (28.5, 10): RED, (29, 2): WHITE}),
    "faded": (
        '{rect: blue, mask: "linear-gradient(to right, black, transparent)"}',
        {(30, 9): (191, 191, 255)},
    ),
    "corners": ("{rect: red, radius: [8, 0, 0, 0]}", {(1, 1): WHITE, (39, 1): RED, (1, 19): RED}),
    "pixels": ('{rect: "#f008", width: 300px}', {(24.5, 10): (255, 119, 119), (26.5, 10): WHITE}),
    "flip": ("{image: halves.png, flip: horizontal}", {(5, 10): BLUE, (35, 10): RED}),
    "focus": ("{image: halves.png, width: 10, focus: right}", {(1, 10): BLUE, (9, 10): BLUE}),
    "zoom": ("{image: halves.png, zoom: 2, focus: left}", {(36, 10): RED}),
    "grey": ("{image: halves.png, grayscale: yes}", {(5, 10): (76, 76, 76), (35, 10): (29, 29, 29)}),
    "tint": ('{image: halves.png, tint: "#808080"}', {(5, 10): (128, 0, 0)}),
    "slice": ("{image: halves.png, slice: [0, 50%, 0, 10%], slice_width: [0, 5, 0, 5]}", {(33, 10): RED}),
    "sprite": ('{image: "two.svg#second"}', {(2, 2): BLUE, (38, 18): BLUE}),
    "scaled": ("{group: [{rect: red, side: 5}], design_size: 30mm x 15mm}", {(9, 9): RED, (11, 9): WHITE}),
}
SPRITES = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 10"><rect width="20" height="10" fill="red"/>'
    '<rect id="second" x="20" width="20" height="10" fill="blue"/></svg>'
)


def halves(left=RED, right=BLUE):
    picture, data = Image.new("RGB", (1200, 600), left), io.BytesIO()
    picture.paste(right, (600, 0, 1200, 600))
    picture.save(data, "PNG")
    return data.getvalue()


def card(*elements):
    return f"components:\n  cards: {{kind: card, items: [Ace], layout: [{', '.join(elements)}]}}\n"


@pytest.mark.parametrize("renderer", RENDERERS)
def test_each_effect_has_the_colours_that_css_gives_it(renderer, game, tmp_path):
    layouts = "".join(f"  {name}: [{elements}]\n" for name, (elements, _) in CASES.items())
    ground = '[{rect: "#f6efe0"}, {use: "{{ item.name }}", fill: white, inset: [5, 10]}]'
    component = f"{{kind: card, size: 60mm x 30mm, layout: {ground}, items: [{', '.join(CASES)}]}}"
    files = {"halves.png": halves(), "two.svg": SPRITES}
    folder = game(f"layouts:\n{layouts}components:\n  cards: {component}\n", files)
    painted, wrong = painted_cards(folder, "cards", renderer, tmp_path / "out"), {}
    for name, (_, colors) in CASES.items():
        for (x, y), color in colors.items():
            seen = painted[name].getpixel((int((x + 10) * 10), int((y + 5) * 10)))
            if seen != pytest.approx(color, abs=6):
                wrong[name, x, y] = seen
    assert wrong == {}


def test_only_blur_becomes_pixels_and_text_stays_text(build):
    title = '{text: Ahoy, inset: 6, size: 30, color: "linear-gradient(navy, maroon)", outline: 0.4 white, shadow: %s}'
    ground = '{rect: "texture(star, 5mm, gold)", mask: "linear-gradient(black, transparent)", opacity: 0.5}'
    hard, soft = (build(card(ground, title % shadow)).kit for shadow in ("1 1 black", "1 1 2 black"))
    assert len(hard.find("Ahoy", 2)) == len(soft.find("Ahoy", 2)) == 1
    assert b"/Subtype /Image" not in hard.data.replace(b"/Subtype/", b"/Subtype /")
    assert b"/Subtype /Image" in soft.data.replace(b"/Subtype/", b"/Subtype /")


@pytest.mark.parametrize(
    ("ground", "keys", "is_faint"),
    [
        ("{image: night.png}", "color: white", False),
        ("{image: night.png}", "color: black", True),
        ("{image: night.png}", "color: black, outline: 0.4 white", False),
        ("{image: night.png}, {rect: white, opacity: 0.9}", "color: black", False),
        ("{image: night.png, opacity: 0.1}", "color: white", True),
        ('{rect: "linear-gradient(black 30%, white 40%)"}', "color: white, valign: top", False),
        ('{rect: "linear-gradient(black 30%, white 40%)"}', "color: white, valign: bottom", True),
        ("{rect: white}", "color: black, opacity: 0.1", True),
    ],
)
def test_contrast_is_judged_against_what_lies_behind(faults, ground, keys, is_faint):
    text = f"{{text: Night watch, inset: 6, size: 14, {keys}}}"
    found = faults(card(ground, text), {"night.png": halves((10, 10, 40), (30, 0, 0))})
    assert [fault.code for fault in found if fault.code != "low-dpi"] == (
        ["low-contrast"] if is_faint else []
    )


def test_low_ink_drops_paints_and_shadows_and_keeps_the_words(build):
    elements = (
        '{rect: "radial-gradient(navy, black)"}',
        '{rect: "texture(dot, 3mm, white / 20%)"}',
        "{text: Ahoy, size: 30, align: center, color: gold, outline: 0.5 black, shadow: glow 3mm red}",
    )
    kit = build(card(*elements), low_ink=True).kit
    page = kit.image(2)
    assert len(kit.find("Ahoy", 2)) == 1
    assert page.convert("L").convert("RGB") == page
    assert sum(page.convert("L").histogram()[:200]) < 0.01 * page.width * page.height


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('rect: "linear-gradient(red, blue)"', 'rect: "linear-gradient(red, blue 90%)"'),
        ('rect: "texture(star, 4mm)"', 'rect: "texture(heart, 4mm)"'),
        ("rect: red, opacity: 0.5", "rect: red, opacity: 0.6"),
        ("rect: red", "rect: red, blend: multiply"),
        ("rect: red, inset: 9, shadow: 1 1 1 black", "rect: red, inset: 9, shadow: 1 1 2 black"),
        ("rect: red, mask: circle", "rect: red, mask: hex"),
        ("text: A, inset: 9, outline: 0.3 gold", "text: A, inset: 9, outline: 0.4 gold"),
        ("image: halves.png", "image: halves.png, grayscale: yes"),
    ],
)
def test_a_changed_effect_is_a_changed_piece_and_the_cache_knows_it(game, before, after):
    def built(keys, out):
        return Built(pnp.build(game(card(f"{{{keys}}}"), {"halves.png": halves()}), out=out).folder)

    old_hash = built(before, "out").items("cards")[0]["hash"]
    changed, fresh = built(after, "out"), built(after, "fresh")
    assert changed.items("cards")[0]["hash"] == fresh.items("cards")[0]["hash"] != old_hash
    assert built(after, "out").kit.data == fresh.kit.data


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('rect: "linear-gradient(red)"', "two colours"),
        ('rect: "linear-gradient(red, blue"', "bracket"),
        ('rect: "linear-gradient(to middle, red, blue)"', "no direction"),
        ('rect: "linear-gradient(red, blue 9mm)"', "percentage"),
        ('rect: "linear-gradient(red, bleu)"', "bleu"),
        ('rect: "conic-gradient(red, blue)"', "conic-gradient"),
        ('rect: "texture(missing.png)"', "missing.png"),
        ('rect: "texture(star, 0mm)"', "too small"),
        ("rect: red, opacity: 80", "between 0 and 1"),
        ("rect: red, blend: mutliply", "mutliply"),
        ("rect: red, shadow: black", "no shadow"),
        ("rect: red, mask: cirlce", "cirlce"),
        ("text: A, outline: black", "no outline"),
        ("text: A, along: sideways", "sideways"),
        ('image: "two.svg#third"', "third"),
        ("image: two.svg, focus: top bottom", "no position"),
    ],
)
def test_a_slip_is_named_with_its_line_and_a_hint(faults, keys, cause):
    (found,) = faults(card(f"{{{keys}}}"), {"two.svg": SPRITES})
    assert (found.file, found.line) == ("game.yaml", 4) and cause in found.message and found.hint


@pytest.mark.parametrize("keys", ['rect: "texture(gi_broadsword, 9mm)"', "rect: red, mask: gi_broadsword"])
def test_an_icon_in_a_texture_or_a_mask_is_credited(build, keys):
    assert "Lorc" in build(card(f"{{{keys}}}")).kit.pages[0]


def test_low_ink_keeps_the_line_through_light_outlined_text(build):
    def ink(keys):
        text = f"{{text: I I I, size: 40, align: center, color: white, outline: 0.5 black, {keys}}}"
        return sum(build(card(text), low_ink=True).kit.image(2).convert("L").histogram()[:100])

    assert ink("strike: yes") > ink("strike: no") + 30


@pytest.mark.parametrize("side", [5, 30])
@pytest.mark.parametrize("color", ["white", "gold", "navy"])
def test_low_ink_keeps_an_icon_that_only_its_outline_sets_off(build, color, side):
    def ink(*icons):
        kit = build(
            card(f"{{rect: {color}}}", f"{{text: Ace, x: 5, y: 5, color: on {color}}}", *icons), low_ink=True
        ).kit
        return sum(kit.image(2).convert("L").histogram()[:200])

    rim = "white" if color == "navy" else "black"
    assert (
        ink(f"{{icon: gi_wheat, side: {side}, cx: 30, cy: 50, color: {color}, outline: 0.5 {rim}}}")
        > ink() + 30
    )


@pytest.mark.parametrize(
    ("blend", "under", "over", "ground", "text"),
    [
        ("multiply", "black", "white", "white", "black"),
        ("darken", "black", "white", "white", "black"),
        ("screen", "white", "black", "black", "white"),
    ],
)
def test_contrast_is_judged_on_a_group_blended_as_a_whole(game, blend, under, over, ground, text):
    def codes(*layers):
        words = f"{{text: Ahoy, align: center, valign: middle, color: {text}}}"
        return [d.code for d in pnp.check(game(card(f"{{rect: {ground}}}", *layers, words))).diagnostics]

    assert "low-contrast" not in codes(f"{{group: [{{rect: {under}}}, {{rect: {over}}}], blend: {blend}}}")
    assert "low-contrast" in codes(f"{{rect: {under}, blend: {blend}}}", f"{{rect: {over}, blend: {blend}}}")
