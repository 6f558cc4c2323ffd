"""Packages are read back as VirtualTabletop.io reads them: by asset name, parent and position."""

import html
import io
import json
import random
import re
import zipfile
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image
from readback import difference, opened

from pnp.export.vtt import assets
from pnp.model.bundled import GAMES

MARKET = """
players: 2-3
components:
  square:
    kind: board
    size: 240mm x 110mm
    items: [Square]
    layout:
      - {rect: none, stroke: ink, x: 5, y: 10, width: 70, height: 90, slot: stock}
      - {rect: none, stroke: ink, x: 85, y: 10, width: 70, height: 90, slot: stall}
      - {rect: none, stroke: ink, x: 180, y: 20, width: 40, height: 40, slot: start}
  goods:
    kind: card
    table: {slot: stock, deal: {stall: 1, hand: 2}, order: "{{ item.season }}"}
    items: [{name: Eggs, count: 9, season: 10}, {name: Apples, count: 9, season: 2}]
  marker: {kind: token, table: {slot: start}, items: [Marker]}
  coins: {kind: token, table: {deal: {seat: 1}}, items: [{name: Coin, count: 30}]}
  aid: {kind: sheet, size: 80mm x 60mm, items: [{name: Aid, count: 3}], layout: [{rect: red}]}
"""


class Package:
    def __init__(self, path):
        with zipfile.ZipFile(path) as file:
            self.entries = file.infolist()
            self.files = {entry.filename: file.read(entry) for entry in self.entries}
        count = sum(name.endswith(".json") for name in self.files)
        self.variants = [json.loads(self.files[f"{n}.json"]) for n in range(count)]
        self.infos = [variant.pop("_meta")["info"] for variant in self.variants]
        self.full = self.variants[-1]

    def image(self, address):
        return Image.open(io.BytesIO(self.files[address[1:]]))


@pytest.fixture
def export(cli):
    def run(game):
        result = cli("export", "vtt", game, "--out", "out", "--strict")
        assert result.exit_code == 0, result.output
        run.said = result.output
        return Package(f"out/vtt/{Path(game).name}.vtt")

    return run


def pieces(table):
    """A card has the properties of its type and its deck."""
    for widget in table.values():
        if widget.get("type") == "card":
            deck = table[widget["deck"]]
            yield deck["cardDefaults"] | deck["cardTypes"][widget["cardType"]] | widget
        elif "item" in widget:
            yield widget


def box(table, widget):
    x, y = box(table, table[widget["parent"]])[:2] if "parent" in widget else (0, 0)
    x, y = x + widget["x"], y + widget["y"]
    across, down = (widget[side] * (widget.get("scale", 1) - 1) / 2 for side in ("width", "height"))
    return x - across, y - down, x + widget["width"] + across, y + widget["height"] + down


def holder_of(table, widget):
    parent = table.get(widget.get("parent"), {})
    return holder_of(table, parent) if parent.get("type") == "pile" else parent


def steps(value):
    if isinstance(value, dict):
        yield from [value] if "func" in value else ()
        value = list(value.values())
    for inner in value if isinstance(value, list) else ():
        yield from steps(inner)


@pytest.mark.parametrize("name", sorted(path.name for path in GAMES.iterdir()))
def test_a_bundled_game_is_whole_and_tidy(export, bundled, monkeypatch, name):
    monkeypatch.setattr(assets, "MOST_PIXELS", 40)
    package, wanted = export(name), Counter()
    for component in bundled(name).manifest["components"]:
        for item in component["items"]:
            if f": {item['name']} is not needed on" not in export.said:
                wanted[component["id"], item["id"]] += item["count"]
    assert Counter((piece["component"], piece["item"]) for piece in pieces(package.full)) == +wanted
    for table in package.variants:
        assert all(id == widget["id"] for id, widget in table.items())
        for step in steps(table):
            named = [step.get(key, "$") for key in ("holder", "from", "to")]
            assert all(id in table or id.startswith("$") for id in named)
        for piece in pieces(table):
            left, top, right, bottom = box(table, piece)
            assert 0 <= left < right <= 1600 and 0 <= top < bottom <= 1000
        apart = [w for w in table.values() if w.get("type") == "seat" or w["id"] == "hand1"]
        apart += [piece for piece in pieces(table) if "parent" not in piece]
        for a, b in combinations([box(table, widget) for widget in apart], 2):
            assert min(a[2], b[2]) - max(a[0], b[0]) < 0.1 or min(a[3], b[3]) - max(a[1], b[1]) < 0.1


def test_assets_are_named_by_their_content_and_all_used(export, game):
    folder = game(MARKET, {"rules.md": "# Setup\n\nShuffle."})
    package = export(folder)
    stored = [entry for entry in package.entries if entry.filename.startswith("assets/")]
    assert {entry.CRC >= 2**31 for entry in stored} == {True, False}
    for entry in stored:
        signed = entry.CRC - 2**32 if entry.CRC >= 2**31 else entry.CRC
        assert entry.filename == f"assets/{signed}_{entry.file_size}"
    used = set(re.findall(r"assets/-?\d+_\d+", json.dumps([package.variants, package.infos])))
    assert sorted(used) == sorted(entry.filename for entry in stored)
    assert package.full["rules1"]["html"].count("<img") >= 1 and "Shuffle." in package.infos[0]["ruleText"]
    first = Path("out/vtt/demo.vtt").read_bytes()
    export(folder)
    assert Path("out/vtt/demo.vtt").read_bytes() == first


def test_a_huge_picture_of_noise_fits_the_limit(export, game):
    noise = io.BytesIO()
    Image.frombytes("RGB", (2000, 2000), random.Random(1).randbytes(12_000_000)).save(noise, "JPEG")
    text = "components:\n  map: {kind: board, size: 250mm x 250mm, items: [Map], layout: [{image: a.jpg}]}"
    package = export(game(text, {"a.jpg": noise.getvalue()}))
    assert 2**20 < max(map(len, package.files.values())) < 10 * 2**20


def test_each_count_of_players_has_its_seats_hands_and_deal(export, game):
    package = export(game(MARKET))
    assert [info["players"] for info in package.infos] == ["2", "3"]
    for players, table in enumerate(package.variants, 2):
        seats = [widget for widget in table.values() if widget.get("type") == "seat"]
        assert [seat["index"] for seat in seats] == list(range(1, players + 1))
        assert Counter(p["item"] for p in pieces(table)) == {
            "square": 1,
            "eggs": 9,
            "apples": 9,
            "marker": 1,
            "coin": 30,
            "aid": players,
        }
        cards = [piece for piece in pieces(table) if piece["component"] == "goods"]
        for seat in seats:
            assert table[seat["hand"]]["onlyVisibleForSeat"] == seat["id"]
            assert [card["activeFace"] for card in cards if card["parent"] == seat["hand"]] == [1, 1]
        pile = sorted((c for c in cards if table[c["parent"]]["type"] == "pile"), key=lambda c: -c["z"])
        assert [c["item"] for c in pile] == ["apples"] * (8 - 2 * players) + ["eggs"] * 9
        assert pile[0]["rank"] < pile[-1]["rank"] and not any(card["activeFace"] for card in pile)
        stock = holder_of(table, pile[0])["id"]
        assert {table[card["deck"]]["parent"] for card in cards} == {stock}  # So all are recalled there.
        dealt = [step["to"] for step in steps(table["cloth1"]) if step["func"] == "MOVE"]
        assert Counter(dealt) == Counter(card["parent"] for card in cards if card not in pile)
        (bag,) = (widget for widget in table.values() if widget["id"].startswith("bag"))
        assert sum(piece.get("parent") == bag["id"] for piece in pieces(table)) == 30 - players


def test_pieces_start_on_the_middle_of_their_slots(export, game):
    table = export(game(MARKET)).full
    left, top, right, _ = box(table, next(p for p in pieces(table) if p["item"] == "square"))
    scale, found = (right - left) / 240, set()
    for piece in pieces(table):
        holder = holder_of(table, piece)
        if piece["component"] in ("goods", "marker") and "onlyVisibleForSeat" not in holder:
            for x, y, far_x, far_y in (box(table, piece), box(table, holder)):
                x, y = ((x + far_x) / 2 - left) / scale, ((y + far_y) / 2 - top) / scale
                found.add((piece["component"], round(x), round(y)))
    assert found == {("goods", 40, 55), ("goods", 120, 55), ("marker", 200, 40)}


def test_pictures_match_their_items(cli, export, game):
    look = "layout: [{rect: '{{ item.name }}'}, {rect: white, x: 0, y: 0, width: 40%, height: 40%}]"
    back = "back: [{rect: '{{ item.name }}'}, {rect: black, x: 0, y: 0, width: 50%, height: 90%}]"
    folder = game(f"""
    components:
      cards: {{kind: card, size: poker landscape, {look}, {back}, items: [red, blue]}}
      chips: {{kind: token, shape: triangle, table: {{face: down}}, {look}, {back}, items: [green, orange]}}
    """)
    package = export(folder)
    assert cli("export", "images", folder, "--out", "own", "--no-sheets").exit_code == 0
    found = list(pieces(package.full))
    assert len(found) == 4
    for piece in found:
        sides = [face["image"] for face in piece.get("faces", ())] or [piece["front"], piece["back"]]
        for side, address in zip(("front", "back"), sides, strict=True):
            own = opened(f"own/images/{piece['component']}-{piece['item']}.{side}.png").convert("RGBA")
            shown = package.image(address).convert("RGBA")
            grey = [Image.alpha_composite(Image.new("RGBA", i.size, "grey"), i) for i in (own, shown)]
            assert difference(*grey) < 4
            assert piece["width"] / piece["height"] == pytest.approx(own.width / own.height, rel=0.02)
        if piece["component"] == "chips":
            assert piece["activeFace"] == 1 and shown.getpixel((2, 2))[3] == 0


def test_dice_dials_standees_and_supplies(export, game):
    package = export(
        game("""
    components:
      dice:
        kind: die
        layout: [{rect: "{{ face.label }}"}]
        items: [{name: Odd, faces: [red, red, blue, red, black, blue, white]}]
      dial: {kind: dial, items: [{name: Life, faces: [1, 2, 3, 4, 5]}]}
      hero: {kind: standee, items: [Ranger]}
      bits: {kind: supply, items: [d20, {name: Pawn, color: "#123456"}, Pencil]}
    """)
    )
    found = {piece["item"]: piece for piece in pieces(package.full)}
    images = [face["image"] for face in found["odd"]["faces"]]
    assert [images.index(image) for image in images] == [0, 0, 2, 0, 4, 2, 6]
    red, _, blue = package.image(images[0]).getpixel((80, 80))
    assert red > 2 * blue
    assert len({face["image"] for face in found["life"]["faces"]}) == 5
    assert len(found["ranger"]["faces"]) == 2
    assert found["d20"]["faces"] == list(range(1, 21)) and found["d20"]["movable"]
    assert b"#123456" in package.files[found["pawn"]["image"][1:]] and found["pencil"]["editable"]


def test_users_text_stays_text(export, game):
    text = '"><img src=x> ${PROPERTY id} /assets/1_1'
    package = export(
        game(
            f"credits: [{json.dumps(text)}]\n"
            f"components:\n  bits: {{kind: supply, items: [{json.dumps(text)}]}}",
            {"rules.md": "# A < B\n\nPay \\<script> ${x} & go."},
        )
    )
    (piece,), (info,) = pieces(package.full), package.infos[-1:]
    for markup in (piece["html"], info["attribution"]):
        assert text in html.unescape(markup) and not re.search(r"<img|\$\{|/assets", markup)
    assert "<script> ${x} & go." in html.unescape(info["ruleText"])
    assert set(re.findall(r"<(\w+)", info["ruleText"])) == {"h3", "p"}


@pytest.mark.parametrize(
    ("component", "said"),
    [
        ("{kind: token, table: {slot: nowhere}, items: [A]}", "no board has a slot named 'nowhere'"),
        ("{kind: card, table: {deal: {hand: 3}}, items: [A]}", "deal: asks for more"),
        ("{kind: supply, items: [{name: A, count: 6000}, {name: B, count: 6000}]}", "over 10,000 pieces"),
    ],
)
def test_a_table_that_cannot_be_set_is_refused(cli, game, component, said):
    result = cli("export", "vtt", game(f"components:\n  c: {component}"), "--out", "out")
    assert result.exit_code == 1 and said in result.output and not Path("out/vtt").exists()
