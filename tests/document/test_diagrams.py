"""Callouts, arrows, miniatures and the list of components, read back from the rulebook."""

import random
from itertools import combinations
from math import dist

import pytest
from made_up_language import messages_of
from shapely import LineString

from pnp.drawing.geometry import Box
from pnp.drawing.leaders import DISC, LeaderTarget, place_leaders

RED, GREEN, ACCENT = (255, 0, 0), (0, 255, 0), (0, 0, 255)
GAME = """
colors: {accent: "#0000ff"}
styles: {chapter: {color: black}}
components:
  cards:
    kind: card
    size: 60mm x 90mm
    items: [{name: Ace, count: 5, y: 20}, {name: King, count: 2, y: 70}]
    layout:
      - {rect: "#ff0000", id: gem, x: 4, cy: "{{ item.y }}", side: 8}
      - {text: "Words of {{ item.name }}", id: words, size: 8, x: 20, right: 4, y: 40, height: 10}
  mat:
    kind: board
    size: 240mm x 100mm
    items: [Mat]
    layout:
      - {rect: none, slot: spot, cx: "{{ x }}", cy: 50, side: 60, for: "x in [40, 200]"}
      - {rect: "#00ff00", id: well, cx: 150, y: 4, side: 10}
  extras: {kind: supply, items: [{name: Pencils, count: 3}]}
layouts:
  setup:
    - {piece: "{{ mat[0] }}", put: {spot: "{{ cards }}"}}
"""


def page(build, text, game=GAME):
    return build(game, {"rules.md": text}, only=["rulebook"]).rulebook


def disc(book, number):
    """The legend's disc is lower on the page than the picture's."""
    return min(book.find(str(number), 2), key=lambda found: found.y)


@pytest.mark.parametrize("card", ["Ace", "King"])
def test_a_disc_stands_outside_the_card_and_follows_its_element(build, card):
    book = page(build, f"{{{{ diagram(cards.{card}, callouts={{'gem': 'A jewel'}}) }}}}")
    left, top, _, bottom = book.areas(2, RED)
    assert bottom - top == pytest.approx(8, abs=0.3)
    assert disc(book, 1).y == pytest.approx((top + bottom) / 2, abs=0.5)
    assert disc(book, 1).x < left - 4 - DISC / 2
    assert max(book.color_at(2, left - 2, (top + bottom) / 2 + 0.05)) < 170  # The line.
    assert book.find("A jewel")


def test_a_setup_points_inside_the_pieces_that_it_shows(build):
    callouts = "{'well': 'Water', 'on spot 2 > gem': 'Jewel'}"
    book = page(build, f"{{{{ diagram('setup', size='120mm x 50mm', callouts={callouts}) }}}}")
    left, top, right, _ = book.areas(2, GREEN)
    assert disc(book, 1).x == pytest.approx((left + right) / 2, abs=0.5)
    assert disc(book, 1).y < top - 2
    # At half size, the King's gem is 28 mm right of the well's middle on the mat, and near its foot.
    assert disc(book, 2).x == pytest.approx((left + right) / 2 + 14, abs=0.5)
    assert disc(book, 2).y > top + 48


def test_naming_an_element_changes_no_hash(build):
    named = build(GAME).items("cards")
    assert build(GAME.replace("id: gem, ", "")).items("cards") == named


@pytest.mark.parametrize("layout", ["card", "dvorak", "fantasy", "scifi", "party", "resource", "full-art"])
def test_stock_layouts_name_their_elements(faults, layout):
    item = "{name: Imp, type: Beast, cost: 2, text: It bites., flavor: Ow., power: 3}"
    callouts = {name: name for name in ("name", "type", "cost", "text", "flavor", "power")}
    game = f"components: {{cards: {{kind: card, layout: {layout}, items: [{item}]}}}}"
    assert faults(game, {"rules.md": f"{{{{ diagram(cards[0], callouts={callouts}) }}}}"}) == []


@pytest.mark.parametrize("seed", range(30))
def test_lines_never_cross_and_discs_never_touch(seed):
    chance = random.Random(seed)
    picture = Box(0, 0, chance.uniform(10, 160), chance.uniform(10, 100))
    targets = [
        LeaderTarget(Box(chance.uniform(0, picture.width - 3), chance.uniform(0, picture.height - 3), 3, 3))
        for _ in range(chance.randint(2, 40))
    ]
    leaders = place_leaders(picture, targets)
    for leader, target in zip(leaders, targets, strict=True):
        assert target.box.holds(*leader.tip) and not picture.grown(DISC / 2).holds(*leader.disc)
    for one, two in combinations(leaders, 2):
        assert not LineString(one).crosses(LineString(two))
        assert dist(one.disc, two.disc) > DISC


@pytest.mark.parametrize(("bend", "rise"), [(0, 0), (40, 1), (-40, -1)])
def test_an_arrow_joins_two_pieces(build, bend, rise):
    arrow = f"{{'from': 'Ace', 'to': 'King', 'label': 'Beats', 'bend': {bend}}}"
    book = page(build, f"{{{{ diagram(cards, arrows=[{arrow}]) }}}}")
    (ace,), (king,), (label,) = (book.find(words, 2) for words in ("Words of Ace", "Words of King", "Beats"))
    left, _, right, _ = book.areas(2, ACCENT)
    assert (left, right) == pytest.approx((ace.left + 40, king.left - 20), abs=2.5)
    assert label.x == pytest.approx((left + right) / 2, abs=1.5)
    assert round((ace.y - label.y) / 20) == rise


@pytest.mark.parametrize(
    ("option", "width", "shows"), [("", 60, True), ("", 40, False), (", small_text='show'", 40, True)]
)
def test_text_under_six_points_is_not_printed(build, option, width, shows):
    book = page(build, f"{{{{ diagram(cards.Ace, width='{width}mm'{option}) }}}}")
    assert ("Words of Ace" in book.pages[1]) == shows


def test_bars_take_the_place_of_small_text(build):
    def darkest(mode):
        book = page(build, f"{{{{ diagram(cards.Ace, width='30mm', small_text='{mode}') }}}}")
        left, top, _, _ = book.areas(2, RED)
        return book.color_at(2, left + 12, top + 14.5)[0]

    assert darkest("bars") < 160 and darkest("hide") == 255


def test_discs_keep_their_size_where_the_picture_shrinks(build):
    small, large = (
        disc(page(build, f"{{{{ diagram('setup', size='{size}', callouts={{'well': 'Water'}}) }}}}"), 1)
        for size in ("120mm x 50mm", "480mm x 200mm")
    )
    assert large.bottom - large.top == pytest.approx(small.bottom - small.top, abs=0.05)


def test_the_list_of_components_counts_copies(build):
    book = page(build, "{{ component_list() }}\n\n{{ component_list(cards) }}")
    assert "7 × Cards 1 × Mat 3 × Pencils" in book.pages[1]
    assert "5 × Ace 2 × King" in book.pages[1]
    assert book.areas(2, GREEN) and "Words of" not in book.pages[1]


@pytest.mark.parametrize(
    ("call", "code", "hint"),
    [
        ("diagram(cards.Ace, callouts={'gme': 'x'})", "undefined", "'gem'"),
        ("diagram('setup', callouts={'Kign > gem': 'x'})", "undefined", "'King'"),
        ("diagram('setup', callouts={'spot 3': 'x'})", "undefined", "1 to 2"),
        ("diagram(cards.Ace, callouts=['gem'])", "wrong-type", "callouts={"),
        ("diagram(cards.Ace, callouts={'gem': ''})", "empty", "callouts={"),
        ("diagram(cards.Ace, calouts={})", "expression", "'callouts'"),
        ("diagram(cards, arrows=[{'from': 'Ace', 'to': 'Ace'}])", "wrong-type", "two different"),
        ("diagram(cards, arrows=[{'from': 'Ace', 'to': 'King', 'bend': 90}])", "wrong-type", "75"),
        ("diagram(cards, arrows=[{'from': 'Ace', 'too': 'King'}])", "unknown-key", "'to'"),
        ("diagram(cards, arrows=['Ace'])", "wrong-type", "arrows=["),
        ("diagram([])", "empty", "name one"),
        ("component_list('crads')", "undefined", "'cards'"),
    ],
)
def test_a_slip_is_an_error_with_a_hint(faults, call, code, hint):
    (found,) = faults(GAME, {"rules.md": f"Text.\n\n{{{{ {call} }}}}"})
    assert (found.code, found.line) == (code, 3) and hint in found.hint


def test_a_games_own_formula_wins(build):
    assert "Mine" in page(build, "{{ diagram(1) }}", GAME + "formulas: {diagram(n): \"'Mine'\"}").text


def test_legends_and_labels_are_translated_and_names_are_not(game):
    arrows = "[{'from': 'Ace', 'to': 'King', 'label': 'Beats'}]"
    rules = f"{{{{ diagram(cards, callouts={{'gem': 'A jewel'}}, arrows={arrows}) }}}}"
    messages = messages_of(game(GAME, {"rules.md": rules}))
    assert {"A jewel", "Beats"} <= messages.keys() and "gem" not in messages
