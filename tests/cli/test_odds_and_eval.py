import json
from fractions import Fraction
from math import comb

import pytest

GAME = """
values: {hand: 7, price: 1.10}
formulas: {"turn_odds(n)": n + 1}
components:
  deck:
    kind: card
    items:
      - {name: Forest, count: 24, type: Land, cost: 0}
      - {name: Spark, count: 12, type: Spell, cost: 1, needs: "{{ deck.Giant }}"}
      - {name: Giant, count: 24, type: Spell, cost: 5, needs: "{{ deck.Spark }}"}
      - {name: Cut, count: 0, type: Land}
"""
LAND = "item.type == 'Land'"


def lands(found, hand=7):
    return Fraction(comb(24, found) * comb(36, hand - found), comb(60, hand))


@pytest.fixture
def ask(cli, game):
    return lambda command, *flags: cli(command, game(GAME), *flags)


def test_a_draw_has_the_shape_of_a_pool(ask):
    flags = "--draw", 7, "--from", "deck", "--where", LAND, "--at-least", 2
    assert json.loads(ask("odds", *flags, "--json").stdout) == {
        "mean": "14/5",
        "distribution": {str(found): str(lands(found)) for found in range(8)},
        "at_least": str(1 - lands(0) - lands(1)),
    }
    assert "(85.73%)" in ask("odds", *flags).stdout


def test_a_playable_hand(ask):
    hands = sum(comb(24, n) * (comb(36, 7 - n) - comb(24, 7 - n)) for n in (2, 3, 4))
    said = ask("odds", "--draw", 7, "--need", f"2-4: {LAND}", "--need", "1+: cost == 1", "--json")
    assert json.loads(said.stdout)["chance"] == str(Fraction(hands, comb(60, 7)))


def test_by_which_turn(ask):
    said = ask("odds", "--draw", 7, "--where", LAND, "--exactly", 3, "--turns", 2, "--per-turn", 2, "--json")
    assert json.loads(said.stdout)["turns"] == [
        {"turn": turn, "cards": cards, "chance": str(lands(3, cards))}
        for turn, cards in enumerate([7, 9, 11])
    ]


def test_a_deck_may_be_an_expression(ask):
    said = ask("odds", "--draw", 1, "--from", "[deck.Forest, deck.Spark]", "--where", LAND, "--json")
    assert json.loads(said.stdout)["mean"] == "2/3"


def test_a_pool_says_how_it_was_understood(ask):
    assert "2 to 3: 1/12" in ask("odds", "2d6", "--at-least", 2, "--at-most", 3).stdout
    assert "depth of 9" in ask("odds", "1d6!").stdout
    assert "For a total use --at-least" in ask("odds", "2d6>=7").stdout


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ([], "give a pool"),
        (["2d6", "--draw", 2], "flags are for cards"),
        (["2d6", "--at-least", 5, "--at-most", 3], "swap"),
        (["--draw", 2], "add --where"),
        (["--draw", 61, "--where", LAND], "from 60"),
        (["--draw", 2, "--where", LAND, "--from", "dekc"], "did you mean 'deck'"),
        (["--draw", 2, "--where", LAND, "--from", "copies(deck)"], "without copies()"),
        (["--draw", 2, "--where", "item.tpye"], "did you mean 'type'"),
        (["--draw", 2, "--where", "item.type = 1"], "equal is =="),
        (["--draw", 2, "--where", LAND, "--where", LAND], "only once"),
        (["--draw", 2, "--need", "1: cost", "--at-least", 1], "cannot go with"),
        (["--draw", 2, "--where", LAND, "--turns", 3], "add --at-least"),
        (["--draw", 2, "--where", LAND, "--per-turn", 3], "add --turns"),
    ],
)
def test_wrong_usage_has_a_cause_and_a_hint(ask, flags, said):
    result = ask("odds", *flags)
    assert result.exit_code == 2
    assert said in result.output and "hint:" in result.output


@pytest.mark.parametrize(
    ("expression", "text", "data"),
    [
        ("mean('4d6kh3')", "15869/1296 (12.2446)", "15869/1296"),
        ("{{ deck.count }}", "60", "60"),
        ("values.price", "1.10", "11/10"),
        ("Draw {{ values.hand }}.", "Draw 7.", "Draw 7."),
        ("[1 / 2, 'a', 1 > 0]", "1/2 (0.5), a, yes", ["1/2", "a", True]),
        ("ascending([2, 1])", "no: 1 follows 2", False),
        ("distribution('1')", "total: 1, chance: 1", [{"total": "1", "chance": "1"}]),
        ("components[0].id", "deck", "deck"),
        ("turn_odds(1)", "2", "2"),
    ],
)
def test_eval(ask, expression, text, data):
    assert ask("eval", expression).stdout == text + "\n"
    assert json.loads(ask("eval", expression, "--json").stdout) == {"value": data}


def test_eval_names_the_items_that_an_item_refers_to(ask):
    assert json.loads(ask("eval", "deck.Spark", "--json").stdout)["value"]["needs"] == "Giant"
    assert "needs: Giant" in ask("eval", "deck.Spark").stdout.splitlines()


@pytest.mark.parametrize(
    ("expression", "said"),
    [
        ("values.hnad", "'hand'"),
        ("1 +", "cannot be read"),
        (" ", "empty"),
        ("{'a': nope}", "'nope'"),
        ("[turn_odds]", "function"),
    ],
)
def test_eval_explains_a_wrong_expression(ask, expression, said):
    result = ask("eval", expression)
    assert result.exit_code == 2
    assert said in result.output and "hint:" in result.output
