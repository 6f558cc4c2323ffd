"""Neighbours, distances and connections, against answers worked out by hand or by formula."""

import random

import pytest

import pnp

CARDS = 'components:\n  cards: {kind: card, items: [{name: Ace, text: "{{ %s }}."}]}\n'
TABLES = """
tables:
  land:
    map: |
      p p w d
       p m w d
      p p w p
    legend: {p: {kind: Plain, cost: 1}, m: {kind: Peak, cost: 5}, w: Sea, d: {kind: Desert, cost: 2}}
    items: [{at: A1, name: Oakby}, {at: D3, name: Ness}]
  flat: {map: 3 x 3, shape: flat, labels: 0304}
  odd: {map: 3 x 3, shifted: odd}
  board: {map: 3 x 3, shape: square}
  king: {map: 3 x 3, shape: square, diagonals: yes}
  towns: [A, B, C, D]
  ways: [{from: A, to: B, n: 1}, {from: B, to: C, n: 1.5}, {from: A, to: C, n: 4}, {from: C, to: D, n: 1, one_way: yes}]
"""


def answer(game, expression, tables=TABLES):
    return pnp.load(game(tables + CARDS % expression)).components[0].items[0].fields["text"][:-1]


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("each(neighbors(tables.land, 'B2'), 'label') | sort", "A2, B1, B3, C1, C2, C3"),
        ("neighbors(tables.odd, 'B2') | map('string') | sort", "A1, A2, A3, B1, B3, C2"),
        ("neighbors(tables.flat, '0202') | map('string') | sort", "0102, 0103, 0201, 0203, 0302, 0303"),
        ("neighbors(tables.board, 'B2').count ~ neighbors(tables.king, 'B2').count", "48"),
        ("neighbors(filter(tables.land, kind='Sea'), 'B2').count", "3"),
        ("distance(tables.board, 'A1', 'C3') ~ distance(tables.king, 'A1', 'C3')", "42"),
        ("distance(tables.land, 'Oakby', tables.land.Ness)", "4"),
        ("distance(tables.land, 'B1', 'B3', cost='cost')", "2"),
        ("shortest_path(tables.land, 'Oakby', 'Ness', cost='cost').count", "0"),
        ("shortest_path(tables.towns, 'A', 'D', tables.ways)", "A, C, D"),
        ("shortest_path(tables.towns, 'A', 'D', tables.ways, cost='n')", "A, B, C, D"),
        ("distance(tables.towns, 'A', 'D', tables.ways, cost='n')", "3.5"),
        ("shortest_path(tables.towns, 'D', 'A', tables.ways).count", "0"),
        ("connected(tables.towns, tables.ways, among=['A', 'C'])", "yes"),
        ('apart(filter(tables.towns, \'name in [\\"A\\", \\"D\\"]\'), tables.ways)', "yes"),
    ],
)
def test_answers(game, expression, expected):
    assert answer(game, expression) == expected


def test_distance_on_open_ground_follows_the_formula(game):
    rng = random.Random(1)
    pairs = [[rng.randint(-2, 2) for _ in range(4)] for _ in range(40)]
    asked = ", ".join(f"distance(tables.t, [{a}, {b}], [{c}, {d}])" for a, b, c, d in pairs)
    expected = [(abs(a - c) + abs(b - d) + abs(a + b - c - d)) // 2 for a, b, c, d in pairs]
    assert answer(game, f"[{asked}]", "tables: {t: {map: hexagon 5}}\n") == ", ".join(map(str, expected))


@pytest.mark.parametrize(
    ("expect", "words"),
    [
        ("apart(filter(tables.land, kind='Desert'))", "D1 touches D2"),
        ("connected(filter(tables.land, 'cost'), among='name')", "Ness (D3) is cut off from Oakby (A1)"),
        ("connected(tables.towns, tables.ways)", "D is cut off from A"),
        ("distance(tables.towns, 'D', 'A', tables.ways) < 3", "no way leads from D to A"),
        ("connected(tables.towns)", "do not say which of them are neighbours"),
        ("connected(['A', 'B'], tables.ways)", "there is no place 'C'"),
    ],
)
def test_a_failure_says_what_is_wrong(faults, expect, words):
    (found,) = faults(TABLES + CARDS % 1 + f'checks: [{{expect: "{expect}"}}]')
    assert words in found.message


NUMBERED = """
values: {low: 0102, high: 1205, off_map: 0199}
tables:
  wide: {map: 40 x 40, shape: flat, labels: 0304, items: [{at: 0101, name: Oakby}]}
"""


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("tables.wide[values.low].column ~ '/' ~ tables.wide[values.low].row", "1/2"),
        ("tables.wide[values.high].column ~ '/' ~ tables.wide[values.high].row", "12/5"),
        ("tables.wide[0].name ~ tables.wide[-1].label", "Oakby4040"),
        ("shortest_path(tables.wide, 'Oakby', '0103')", "Oakby, 0102, 0103"),
    ],
)
def test_a_label_of_digits_names_its_cell(game, expression, expected):
    assert answer(game, expression, NUMBERED) == expected


def test_a_label_off_the_map_is_not_a_place_in_the_list(game):
    with pytest.raises(pnp.GameError, match="0199"):
        answer(game, "tables.wide[values.off_map].row", NUMBERED)


@pytest.mark.parametrize("expression", ["distance(tables.wide, 0101, 0403)", "tables.wide[0304].row"])
def test_a_bare_label_is_told_to_take_quotes(game, expression):
    with pytest.raises(pnp.GameError) as raised:
        answer(game, expression, NUMBERED)
    assert "needs quotes, like '0304'" in raised.value.diagnostics[0].hint
