"""Cuts each paper die out of a real kit, folds it, and reads it. Then the stickers."""

import json
from itertools import combinations
from math import acos, degrees, dist, sqrt

import pytest
from paper_model import RED, Model, area, bounds, contours, edges, holds, labels, middle, overlap

GOLDEN = (1 + sqrt(5)) / 2
# The cosine of the angle between two faces. A d10 has a right angle at its short edges.
COSINES = {4: 1 / 3, 6: 0, 8: -1 / 3, 10: -1 / GOLDEN, 12: -1 / sqrt(5), 20: -sqrt(5) / 3}
CORNERS = {4: 3, 6: 4, 8: 3, 10: 4, 12: 5, 20: 3}


def die(faces, keys=""):
    return f"components:\n  d: {{kind: die, {keys} items: [{{name: Die, faces: {list(faces)}}}]}}"


def cut_file(built):
    (path,) = built.folder.glob("cut/*.svg")
    return path.read_text("utf-8")


class PaperDie:
    def __init__(self, built, sides):
        self.model = model = Model(cut_file(built))
        by_size = sorted(range(len(model.parts)), key=lambda index: -area(model.parts[index]))
        self.faces, self.tabs = by_size[:sides], by_size[sides:]
        longest = max(dist(*edge) for edge in edges(model.parts[self.faces[0]]))
        usual = 180 - degrees(acos(COSINES[sides]))
        self.moves = model.folded(lambda hinge: usual if dist(*hinge) > longest - 0.1 else 90)
        texts = labels(built.kit, 2)
        self.labels = [[label for label in texts if holds(part, label.at)] for part in model.parts]

    def in_space(self, index):
        return list(map(self.moves[index], self.model.parts[index]))

    def values(self, index):
        return [label for label in self.labels[index] if label.height > 2.2]

    def marks(self, index):
        return [label for label in self.labels[index] if label.height <= 2.2]


@pytest.mark.parametrize("sides", COSINES)
def test_a_paper_die_folds_shut_and_reads_like_a_real_one(build, sides):
    built = build(die(range(sides, 0, -1)), paper_dice=True, cut_files=True)
    paper = PaperDie(built, sides)
    parts = paper.model.parts
    assert {len(parts[face]) for face in paper.faces} == {CORNERS[sides]}
    assert not any(overlap(*pair) for pair in combinations(parts, 2))
    assert sum(map(area, parts)) == pytest.approx(paper.model.area, abs=0.1)

    rims = [(face, edge) for face in paper.faces for edge in edges(paper.in_space(face))]
    for _, (a, b) in rims:
        assert sum(dist(a, d) + dist(b, c) < 0.02 for _, (c, d) in rims) == 1

    assert len(paper.tabs) == len(rims) // 2 - (sides - 1)
    numbers = []
    for tab in paper.tabs:
        (mark,) = paper.marks(tab)
        ((face, twin),) = [(f, m) for f in paper.faces for m in paper.marks(f) if m.text == mark.text]
        (hinge,) = [edge for edge in edges(parts[tab]) if frozenset(edge) in paper.model.folds]
        a, b = map(paper.moves[tab], hinge)
        spot = paper.moves[face](twin.at)
        nearest = min(
            edges(paper.in_space(face)), key=lambda e: dist(e[0], spot) + dist(spot, e[1]) - dist(*e)
        )
        assert dist(nearest[0], a) + dist(nearest[1], b) < 0.02
        assert all(lies_on(paper.in_space(face), corner) for corner in paper.in_space(tab))
        numbers.append(int(mark.text.rstrip(".")))
    assert sorted(numbers) == list(range(1, len(paper.tabs) + 1))

    if sides == 4:
        assert_reads_at_its_corners(paper)
    else:
        shown = {face: paper.values(face)[0].text for face in paper.faces}
        assert sorted(int(text.rstrip(".")) for text in shown.values()) == list(range(1, sides + 1))
        assert {text for text in shown.values() if "." in text} == ({"6.", "9."} if sides > 8 else set())
        middles = {face: middle(paper.in_space(face)) for face in paper.faces}
        for face, text in shown.items():
            opposite = max(middles, key=lambda other: dist(middles[other], middles[face]))
            assert float(text) + float(shown[opposite]) == sides + 1
    assert "same number" in built.kit.pages[0] and "run of labels" not in built.kit.pages[0]


def lies_on(corners, point):
    """The triangles from the point to each edge add up to the face only if it lies on the face."""

    def fan(hub):
        sides = [(dist(hub, a), dist(hub, b), dist(a, b)) for a, b in edges(corners)]
        return sum(
            sqrt(max((a + b + c) * (b + c - a) * (a + c - b) * (a + b - c), 0)) / 4 for a, b, c in sides
        )

    return fan(point) - fan(middle(corners)) < 0.1


def assert_reads_at_its_corners(paper):
    seen = {}
    for face in paper.faces:
        for label in paper.values(face):
            top = min(paper.model.parts[face], key=lambda corner: dist(corner, label.at))
            seen.setdefault(label.text, []).append(paper.moves[face](top))
    assert sorted(seen) == list("1234")
    assert all(len(tops) == 3 and dist(tops[0], middle(tops)) < 0.02 for tops in seen.values())


@pytest.mark.parametrize(("sides", "width"), [(4, 15), (8, 13), (10, 11), (12, 11), (20, 11)])
def test_stickers_have_the_shape_of_the_faces(build, sides, width):
    built = build(die(range(1, sides + 1)), cut_files=True)
    stickers = [line[:-1] for line in contours(cut_file(built), RED)]
    assert [len(corners) for corners in stickers] == [CORNERS[sides]] * sides
    for corners in stickers:
        left, top, right, bottom = bounds(corners)
        assert min(abs(right - left - width), abs(bottom - top - width)) < 0.01
        assert len({round(dist(*edge), 1) for edge in edges(corners)}) == (2 if sides == 10 else 1)
        inside = [label for label in labels(built.kit, 2) if holds(corners, label.at, 1.5)]
        assert len(inside) == (3 if sides == 4 else 1)
    assert ("four-sided" in built.kit.pages[0]) == (sides == 4)


@pytest.mark.parametrize(("sides", "keys"), [(7, ""), (8, "shape: square,"), (6, "")])
def test_other_dice_keep_their_square_stickers(build, sides, keys):
    built = build(die(range(sides), keys), cut_files=True)
    first = contours(cut_file(built), RED)[0][:-1]
    assert len(first) == 4 and area(first) == pytest.approx(14 * 14, abs=0.01)


def test_a_layout_for_a_square_sticker_still_fits_a_small_face(build):
    layout = "layout: [{rect: red}, {text: '{{ face.label }}', x: 2, y: 2, width: 10, height: 10, size: 20, color: white}],"
    built = build(die(range(20), layout), cut_files=True)
    corners = contours(cut_file(built), RED)[0][:-1]
    for corner in corners:
        x, y = (0.8 * at + 0.2 * mid for at, mid in zip(corner, middle(corners), strict=True))
        assert built.kit.color_at(2, x, y) == (255, 0, 0)


def test_a_components_own_key_wins_and_cubes_stay_for_six_faces(build):
    for keys, options, is_net in [
        ("paper_dice: yes,", {}, True),
        ("paper_dice: no,", {"paper_dice": True}, False),
        ("", {"cubes": True}, False),
    ]:
        built = build(die(range(8), keys), cut_files=True, **options)
        assert len(contours(cut_file(built), RED)) == (1 if is_net else 8)


def test_three_faces_make_a_cube_and_seven_get_a_note(cli, game, build):
    paper = PaperDie(build(die([1, 2, 3]), paper_dice=True, cut_files=True), 6)
    assert sorted(paper.values(face)[0].text for face in paper.faces) == list("112233")
    assert "gets stickers and no paper die" in cli("build", game(die(range(7))), "--paper-dice").output


def test_each_sticker_is_exported_in_its_shape(cli, game, tmp_path):
    assert cli("export", "images", game(die(range(8))), "--out", "out").exit_code == 0
    (entry,) = json.loads((tmp_path / "out/images/index.json").read_text("utf-8"))["items"]
    assert len(entry["faces"]) == 8 and entry["height_mm"] == pytest.approx(13 * sqrt(3) / 2)
