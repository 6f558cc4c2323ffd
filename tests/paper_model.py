"""Cuts a page out along its cut file, and folds it in three dimensions. It uses nothing of pnp's."""

import re
from itertools import pairwise
from math import atan2, cos, degrees, dist, radians, sin
from typing import NamedTuple

import pypdfium2.raw as raw
from readback import MM

RED, BLUE = "#ff0000", "#0000ff"


class Label(NamedTuple):
    text: str
    at: tuple
    height: float  # Of its box on the page.
    angle: float  # Degrees clockwise.


def contours(svg, color):
    """The corners of each line of that colour. A closed line ends where it starts."""
    found = []
    for data in re.findall(rf'<path d="([^"]+)" fill="none" stroke="{color}"', svg):
        for verb, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", data):
            point = tuple(map(float, re.findall(r"-?[\d.]+", numbers)[-2:]))
            if verb == "M":
                found.append([])
            found[-1].append(point or found[-1][0])
    return found


def bounds(points):
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def middle(points):
    return tuple(sum(axis) / len(points) for axis in zip(*points, strict=True))


def labels(pdf, number):
    """Each run of text on a page, with its middle and its turn."""
    page, found = pdf.document[number - 1], []
    letters, height = page.get_textpage(), pdf.size(number)[1]
    runs = {}
    for index in range(letters.count_chars()):
        if not raw.FPDFText_IsGenerated(letters, index) and (run := letters.get_textobj(index)):
            runs.setdefault(bytes(run.raw), []).append([index])
    for indices in runs.values():
        for word in _stretches([index for (index,) in indices], letters):
            left, low, right, high = zip(*map(letters.get_charbox, word), strict=True)
            at = (min(left) + max(right)) / 2 / MM, height - (min(low) + max(high)) / 2 / MM
            text = "".join(chr(raw.FPDFText_GetUnicode(letters, index)) for index in word)
            turn = degrees(raw.FPDFText_GetCharAngle(letters, word[0]))
            found.append(Label(text, at, (max(high) - min(low)) / MM, turn))
    return found


def _stretches(indices, letters):
    word = [indices[0]]
    for before, index in pairwise(indices):
        if index != before + 1:
            yield word
            word = []
        word.append(index)
    yield word


def edges(corners):
    return list(pairwise([*corners, corners[0]]))


def area(corners):
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in edges(corners)) / 2


def holds(corners, point, margin=0.0):
    """Whether the point is that far inside a convex, clockwise outline."""
    x, y = point
    return all(
        ((b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0])) / dist(a, b) > margin
        for a, b in edges(corners)
    )


def overlap(first, second):
    """Whether two convex, clockwise outlines share more than a line."""
    for own, other in ((first, second), (second, first)):
        for a, b in edges(own):
            inward = [
                ((b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0])) / dist(a, b) for x, y in other
            ]
            if max(inward) < 0.01:
                return False
    return True


class Model:
    """One cut-out, split at its folds into `parts`, each a clockwise list of corners."""

    def __init__(self, svg):
        self._known = []
        self.folds = {frozenset(map(self._snap, line)) for line in contours(svg, BLUE)}
        (rim,) = contours(svg, RED)
        lines = [piece for ends in pairwise(list(map(self._snap, rim))) for piece in self._split(*ends)]
        self.parts = self._regions([*lines, *map(tuple, self.folds)])
        self.area = abs(area(rim[:-1]))

    def _snap(self, point):
        if not any(dist(point, known) < 0.01 for known in self._known):
            self._known.append(point)
        return min(self._known, key=lambda known: dist(point, known))

    def _split(self, a, b):
        on_it = [p for p in self._known if dist(a, p) + dist(p, b) - dist(a, b) < 1e-5]
        return pairwise(sorted(on_it, key=lambda p: dist(a, p)))

    def _regions(self, lines):
        left, regions = {step for a, b in lines for step in ((a, b), (b, a))}, []
        everything = sorted(left)
        while left:
            (a, b), region = min(left), []
            while (a, b) in left:
                left.remove((a, b))
                region.append(a)
                back = atan2(a[1] - b[1], a[0] - b[0])
                turns = {
                    end: degrees(back - atan2(end[1] - b[1], end[0] - b[0])) % 360
                    for start, end in everything
                    if start == b and end != a
                }
                a, b = b, min(turns, key=turns.get)
            regions += [region] if area(region) > 0 else []
        return regions

    def folded(self, bend):
        """For each part, what takes its points into space. `bend(hinge)` is in degrees away from the print."""
        moves, waiting = {0: lambda point: point}, [0]
        while waiting:
            index = waiting.pop()
            for a, b in edges(self.parts[index]):
                for other, corners in enumerate(self.parts):
                    if other not in moves and (b, a) in edges(corners) and frozenset((a, b)) in self.folds:
                        moves[other] = _after(moves[index], _turn(a, b, bend((a, b))))
                        waiting.append(other)
        assert len(moves) == len(self.parts), "it falls apart"
        return [_after(moves[index], lambda point: (*point, 0.0)) for index in range(len(moves))]


def _after(second, first):
    return lambda point: second(first(point))


def _turn(a, b, angle):
    """About a part's edge. The print faces up, along z."""
    (ux, uy), c, s = (
        [(q - p) / dist(a, b) for p, q in zip(a, b, strict=True)],
        cos(radians(angle)),
        sin(radians(angle)),
    )

    def turn(point):
        x, y, z = point[0] - a[0], point[1] - a[1], point[2]
        forward, out = x * ux + y * uy, x * uy - y * ux
        out, z = out * c + z * s, z * c - out * s
        return a[0] + ux * forward + uy * out, a[1] + uy * forward - ux * out, z

    return turn
