"""Folds each net in three dimensions, by a quarter turn at every hinge."""

from collections import Counter
from math import dist

import pytest

from pnp.pieces import nets


def cross(a, b):
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def quarter_turn(hinge):
    start, length = (*hinge[0], 0), dist(*hinge)
    axis = tuple((b - a) / length for a, b in zip(start, (*hinge[1], 0), strict=True))

    def turn(point):
        arm = tuple(p - s for p, s in zip(point, start, strict=True))
        along = sum(a * b for a, b in zip(arm, axis, strict=True))
        return tuple(s + a * along + c for s, a, c in zip(start, axis, cross(axis, arm), strict=True))

    return turn


def folded(panels):
    """Each panel's name and corners in space. The first panel stays where it is."""

    def same(a, b):
        return dist(a[0], b[0]) + dist(a[1], b[1]) < 1e-6 or dist(a[0], b[1]) + dist(a[1], b[0]) < 1e-6

    def lift(panel, point):
        if panel.hinge is None:
            return tuple(round(n, 4) + 0.0 for n in point)
        parent = next(p for p in panels if p is not panel and any(same(e, panel.hinge) for e in p.edges))
        return lift(parent, quarter_turn(panel.hinge)(point))

    return [(panel.name, [lift(panel, (*corner, 0)) for corner in panel.corners]) for panel in panels]


def walls_and_bounds(panels):
    solid = folded(panels)
    walls = [corners for name, corners in solid if name not in ("flap", "glue")]
    axes = list(zip(*(corner for corners in walls for corner in corners), strict=True))
    for _, corners in solid:  # No tab sticks out.
        assert all(min(axis) <= c[n] <= max(axis) for c in corners for n, axis in enumerate(axes))
    edges = Counter(frozenset((corners[n - 1], corners[n])) for corners in walls for n in range(4))
    return edges, [max(axis) - min(axis) for axis in axes]


@pytest.mark.parametrize("size", [(65, 91, 18), (46, 65, 6), (72, 122, 60)])
def test_a_tuck_box_closes(size):
    edges, bounds = walls_and_bounds(nets.tuck_box(*size))
    assert list(edges.values()) == [2] * 12 and bounds == pytest.approx(size)


def test_a_tray_has_four_walls_that_meet():
    edges, bounds = walls_and_bounds(nets.tray(100, 70, 20))
    assert Counter(edges.values()) == {2: 8, 1: 4} and bounds == pytest.approx((100, 70, 20))


def test_a_cube_closes_with_opposite_faces_making_seven():
    edges, bounds = walls_and_bounds(nets.cube(16))
    assert list(edges.values()) == [2] * 12 and bounds == pytest.approx((16, 16, 16))
    faces = {int(name): set(corners) for name, corners in folded(nets.cube(16)) if name.isdigit()}
    assert all(not faces[n] & faces[7 - n] for n in range(1, 7))


@pytest.mark.parametrize(
    ("sleeved", "card", "thickness"), [("no", (63.5, 88.9), 0.3), ("yes", (66, 91), 0.55)]
)
def test_the_deck_fits_its_printed_box(build, sleeved, card, thickness):
    layout = "[{rect: \"{{ {'front': 'red', 'top': 'white', 'back': 'white', 'side': 'blue'}[panel] }}\"}]"
    kit = build(
        f"""
        components:
          cards: {{kind: card, layout: [], items: [{{name: A, count: 40}}]}}
          box: {{kind: box, holds: cards, sleeved: {sleeved}, layout: {layout}, items: [Box]}}
        """,
        only="box",
    ).kit
    front, sides = (
        [box[2] - box[0], box[3] - box[1]] for box in (kit.areas(2, c) for c in ((255, 0, 0), (0, 0, 255)))
    )
    assert all(0 < inside - side < 4 for inside, side in zip(sorted(front), card, strict=True))
    depth = max(s - f for s, f in zip(sides, front, strict=True)) / 2
    assert 40 * thickness < depth < 40 * thickness * 1.5


def test_cubes_and_stickers_of_another_size(build):
    die = (
        "components:\n  d: {kind: die, items: [{name: Red, count: 2, color: red, faces: [a, b, c, d, e, f]}]}"
    )
    kit = build(die, cubes=True).kit
    assert all(kit.pages[1].split("Demo")[0].count(face) == 2 for face in "abcdef") and "cube" in kit.pages[0]
    kit = build(die, sticker_size="10mm").kit
    assert kit.find("e", 2)[0].x - kit.find("a", 2)[0].x == pytest.approx(40, abs=0.3)
