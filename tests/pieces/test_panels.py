"""Pieces that are made of panels: their bleed, and where the editor finds their elements."""

import pytest

from pnp.drawing.geometry import around
from pnp.drawing.outlines import flattened
from pnp.model.diagnostics import Report
from pnp.pieces.traces import trace_side
from pnp.project.compile import compile_game
from pnp.project.load import Source

DOT = "[{rect: red, x: 4, y: 5, width: 3, height: 2}]"


@pytest.mark.parametrize(
    ("keys", "item", "side"),
    [
        ("kind: standee", "Ranger", 0),
        ("kind: standee, base: none", "Ranger", 0),
        ("kind: dial", "{faces: [1, 2, 3]}", 0),
        ("kind: screen", "North", 0),
        (f"kind: screen, back: {DOT}", "North", 1),
        *(("kind: die", f"{{faces: {list(range(n))}}}", n - 1) for n in (4, 6, 8, 10, 12, 20)),
    ],
)
def test_an_elements_handles_lie_on_what_it_paints(game, keys, item, side):
    folder = game(f"components:\n  it: {{{keys}, layout: {DOT}, items: [{item}]}}")
    compiled = compile_game(Source(folder / "game.yaml"), Report())
    (component,) = compiled.game.components
    trace = trace_side(compiled.composer.renderer, component, component.items[0], side)
    (placement,) = trace.placements
    painted = [
        around(point for line in flattened(ink.outline) for point in line)
        for ink in trace.inks
        if ink.span == placement.element.span
    ]
    assert any(box == pytest.approx(placement.at.box(placement.box), abs=0.01) for box in painted)
    assert placement.at.a > 0  # The upright one, of those that are drawn several times.


def test_a_standee_bleeds_where_it_is_cut_and_not_across_its_fold(build):
    keys = "kind: standee, size: 30x44, base: none, layout: [{rect: '#ff0000'}], back: [{rect: '#0000ff'}]"
    kit = build(f"print: {{bleed: 2mm}}\ncomponents:\n  it: {{{keys}, items: [Ranger]}}").kit
    for color in ("#ff0000", "#0000ff"):
        left, top, right, bottom = kit.areas(2, color)
        assert sorted([right - left, bottom - top]) == pytest.approx([30 + 4, 44 + 2], abs=0.4)


def test_a_polyominos_plan_also_draws_its_squares(build):
    layout = "[{squares: '{{ item.plan }}', legend: {a: A, b: B}, cell: [{text: 'Room{{ square.kind }}'}]}]"
    keys = f"kind: token, size: 30mm, shape: 'polyomino({{{{ item.plan }}}})', layout: {layout}"
    kit = build(f"components:\n  it: {{{keys}, items: [{{plan: .b / aa}}]}}").kit
    (upper,), lower = kit.find("RoomB", 2), kit.find("RoomA", 2)
    steps = sorted((round(found.x - upper.x), round(found.y - upper.y)) for found in lower)
    assert steps == [(-30, 30), (0, 30)]


def test_a_standees_cut_shows_on_a_black_bleed(build):
    keys = "kind: standee, size: 30x44, base: none, layout: [{rect: black}]"
    kit = build(f"print: {{bleed: 2mm}}\ncomponents:\n  it: {{{keys}, items: [Ranger]}}").kit
    left, top, _, _ = kit.areas(2, "#000000")
    edge = (
        kit.image(2, 254).convert("L").crop([round(10 * n) for n in (left + 1, top + 10, left + 3, top + 11)])
    )
    assert edge.getextrema()[0] < 20 and edge.getextrema()[1] > 200
