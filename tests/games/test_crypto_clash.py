import json
import math
import re
from collections import Counter
from itertools import permutations

import pytest
import yaml
from readback import Built

import pnp
from pnp.model.bundled import GAMES

GAME = "crypto-clash"
INPUTS = ["steel", "electronics", "energy", "labor"]
COUNTS = {
    "board": 1, "functions": 40, "volatility": 16, "capital": 16, "tablets": 12, "inputs": 80, "outputs": 50,
    "coins": 75, "gems": 32, "counters": 4, "starter": 1, "markers": 4, "shares": 16, "ovals": 8,
    "player_tablets": 4, "tray": 1, "supplies": 1, "reference": 1, "function_box": 1,
}  # fmt: skip
papers = pytest.mark.parametrize("paper", ["a4", "letter"])


def sheets(kit, title):
    """The text of the pages whose footer names this title, without their footers. Backs are left out."""
    pages = (page.rpartition("Crypto Clash 1.0") for page in kit.painted)
    return " ".join(text for text, _, footer in pages if title in footer and "· back" not in footer)


def printed_functions(kit):
    """Each Function's type, inputs and outputs, as its card words them."""
    text = re.sub(r"VOLATILITY ·.*", "", sheets(kit, "Function cards"))  # The next deck may share a page.
    cards = re.split(r"\b(MINERS|TRADERS|CORPORATIONS|CRYPTO)\b", text)[1:]
    return [
        (kind, *card.partition("INPUTS")[2].split("OUTPUTS"))
        for kind, card in zip(cards[::2], cards[1::2], strict=True)
    ]


def price(cost):
    """In bitcoins, with an input at 2 and the die at its mean."""
    inputs = sum(map(int, re.findall(rf"(\d) (?:{'|'.join(INPUTS)})", cost)))
    return (
        2 * inputs
        + sum(map(int, re.findall(r"(\d+) BTC", cost)))
        + 3.5 * sum(map(int, re.findall(r"(\d) × the Rate", cost)))
    )


@papers
def test_the_kit_has_every_piece(bundled, paper):
    built = bundled(GAME, paper)
    assert {listed["id"]: built.count(listed["id"]) for listed in built.manifest["components"]} == COUNTS
    goods = {item["name"]: item["count"] for item in built.items("inputs") + built.items("outputs")}
    assert goods == dict.fromkeys([*INPUTS, "computer", "stock"], 20) | {"factory": 10}
    assert [item["name"] for item in built.items("supplies")] == ["d6"]
    assert built.kit.text.count("+100") == 4


@papers
def test_the_printed_coins_are_worth_340(bundled, paper):
    kit = bundled(GAME, paper).kit
    # Cards share these sheets. Their amounts stand in sentences, after a word that no coin has.
    text = re.sub(r"(Gain|Pay|loses|and) \d+ BTC", "", sheets(kit, "Bitcoins"))
    coins = Counter(map(int, re.findall(r"(\d+) BTC", text)))
    assert coins == {1: 40, 5: 20, 10: 10, 20: 5} and sum(coins.elements()) == 340


@papers
def test_the_board_is_tiled_with_its_track_and_enough_markets(bundled, paper):
    kit = bundled(GAME, paper).kit
    assert len(kit.pages_with("· Game board ")) == 6
    board = sheets(kit, "Game board ")
    assert set(range(100)) == set(map(int, re.findall(r"\b\d+\b", board)))
    markets = re.findall(r"name: ([\w ]+)\n +gain", (GAMES / GAME / "values.yaml").read_text("utf-8"))
    assert len(set(markets)) >= max(3 * (3 + 1), 4 * (2 + 1))
    for words in [
        *markets,
        "Extra Shares",
        "Exchange Rate",
        "Function deck",
        "Volatility deck",
        "Tablet stack",
    ]:
        assert words.upper() in board


@papers
def test_the_printed_functions_keep_the_designers_tiers(bundled, paper):
    cards = printed_functions(bundled(GAME, paper).kit)
    prices = {kind: [price(cost) for other, cost, _ in cards if other == kind] for kind, _, _ in cards}
    assert {kind: len(found) for kind, found in prices.items()} == dict.fromkeys(
        ["MINERS", "TRADERS", "CORPORATIONS", "CRYPTO"], 10
    )
    assert 0 < max(prices["CRYPTO"]) <= max(prices["MINERS"]) < min(prices["TRADERS"])
    assert max(prices["TRADERS"]) < min(prices["CORPORATIONS"])
    gives = {
        "MINERS": r"\d computer",
        "TRADERS": r"\d stock",
        "CORPORATIONS": r"\d factor",
        "CRYPTO": rf"EACH ROUND.*1 ({'|'.join(INPUTS)}|input)",
    }
    assert all(re.search(gives[kind], gain) for kind, _, gain in cards)


@papers
def test_the_capital_cards_print_their_price_and_points(bundled, paper):
    text = sheets(bundled(GAME, paper).kit, "Capital cards")
    assert Counter(re.findall(r"5 (\w+), 30 BTC 40\b", text)) == dict.fromkeys(INPUTS, 4)


@papers
def test_actions_are_worded_from_the_data(bundled, paper):
    kit = bundled(GAME, paper).kit
    for words in [
        "Set the Exchange Rate to 6. Gain the Rate in BTC.",
        "Gain 3 labor and any 1 input.",
        "Each rival loses 3 BTC. Gain 4 BTC.",
        "Gain 3 BTC for each of your computers.",
    ]:
        assert words in sheets(kit, "Volatility cards")
    assert sheets(kit, "Market tablets").count("Take the Starter marker") == 1


@papers
def test_the_rules_and_reference_give_the_designers_figures(bundled, paper):
    built = bundled(GAME, paper)
    for words in [
        "After 6 rounds",
        "3 each with 3 players, or 2 each with 4 players",
        "Take 5 BTC and 2 random inputs",
        "1 on each face-up tablet, and 3 on each of the 6 rounds",
        "After round 3, take your extra Share",
        f"= {3 * 4 + 2} BTC",
        f"{31 + 2 + 5 * 5 + 14 + 40} points",
        "If you cannot pay all of a price, you pay nothing and gain nothing",
        "Joshua Cehulic",
        "have not been playtested",
    ]:
        assert words in built.rulebook.text
    assert "AT A GLANCE" in built.rulebook.pages[-1] and "Tabletop" not in built.rulebook.text
    for words in [
        "computer pays 2 BTC",
        "factory pays 5 BTC",
        "Inputs × 1 Outputs × 5 BTC × 1",
        "Capital cards × 40",
    ]:
        assert words in sheets(built.kit, "Quick reference")


def covers(more, less, rate):
    """Whether a bundle is as good as another. A free input stands for any one, and a bitcoin for a point."""
    spare = Counter(more)
    spare.subtract(less)
    money = spare.pop("btc", 0) + rate * (spare.pop("rate", 0) + spare.pop("times", 0))
    inputs = spare.pop("any", 0) + sum(min(spare.pop(name, 0), 0) for name in INPUTS)
    spare["function"] += spare.pop("reset", 0)  # Either takes one Function.
    return min(money, money + spare.pop("vp", 0), inputs, *spare.values()) >= 0


def beaten(folder):
    """Each Market or Function, with one that costs no more and gives no less at every Exchange Rate."""
    cards = {
        c.id: [{**item.fields, "name": item.name} for item in c.items] for c in pnp.load(folder).components
    }
    markets = yaml.safe_load((folder / "values.yaml").read_text("utf-8"))["markets"] + cards["tablets"]

    def beats(one, other, rate):
        return all(
            covers(more.get(key) or {}, less.get(key) or {}, rate)
            for more, less, keys in [(one, other, ["gain", "income"]), (other, one, ["cost", "pay"])]
            for key in keys
        )

    assert (len(markets), len(cards["functions"])) == (26, 40)
    return [
        (other["name"], one["name"])
        for group in (markets, cards["functions"])
        for one, other in permutations(group, 2)
        if all(beats(one, other, rate) for rate in range(1, 7))
    ]


def test_no_market_or_function_is_beaten_outright():
    assert beaten(GAMES / GAME) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "pair"),
    [
        ("values.yaml", "{play: 1, any: 1}", "{play: 1}", ("Back Channel", "Trading Floor")),
        ("values.yaml", "{rate: 1, any: 1}", "{rate: 1}", ("Exchange", "Mining Pool")),
        ("tablets.yaml", "{any: 3}", "{any: 3, btc: 1}", ("Steel Mill", "Freeport")),
        ("functions.yaml", "{electronics: 2, energy: 1}", "{energy: 1}", ("Garage Farm", "Bedroom Rig")),
    ],
)
def test_one_that_is_beaten_would_be_found(edit, file, old, new, pair):
    assert pair in beaten(edit(file, old, new))


@papers
def test_no_seam_crosses_the_boards_text_or_places(paper, tmp_path):
    notes = pnp.build(GAME, paper=paper, only=["board"], out=tmp_path).diagnostics
    assert [note.code for note in notes if note.code != "erratum"] == ["tiled"]


def test_the_designed_cards_are_marked_original(bundled):
    built = bundled(GAME, "a4")
    assert all(
        item["fields"]["original"]
        for id in ("functions", "volatility", "tablets")
        for item in built.items(id)
    )


def test_one_changed_number_reaches_everything_that_shows_it(edit):
    built = Built(
        pnp.build(edit("values.yaml", "inputs: 5, btc: 30", "inputs: 4, btc: 27"), strict=True).folder
    )
    assert sheets(built.kit, "Capital cards").count("4 labor, 27 BTC") == 4
    assert "4 of its input and 27 BTC" in sheets(built.kit, "Quick reference")
    assert "4 of its input and 27 BTC" in built.rulebook.text
    assert "30 BTC" not in built.kit.text + built.rulebook.text


@pytest.mark.parametrize(
    ("file", "old", "new", "check"),
    [
        ("game.yaml", "value: 20, count: 5", "value: 25, count: 5", "worth 340 BTC"),
        (
            "functions.yaml",
            "{electronics: 2, energy: 1}",
            "{electronics: 2, energy: 1, btc: 5}",
            "Miners are cheapest",
        ),
        ("functions.yaml", "{factory: 2}", "{vp: 20}", "give their own output"),
        ("volatility.yaml", "gain: {any: 4}", "gain: {any: 4}\n  pay: {btc: 1}", "buy no inputs"),
        ("values.yaml", "players: 4, shares: 2", "players: 4, shares: 3", "a Market for every Share"),
        ("values.yaml", "gems_per_tablet: 1", "gems_per_tablet: 2", "gems that a game places"),
        ("values.yaml", "market_spots: 6", "market_spots: 5", "a spot for every Market"),
    ],
)
def test_a_change_that_breaks_the_game_fails_its_check(edit, file, old, new, check):
    found = pnp.check(edit(file, old, new)).diagnostics
    assert any(fault.code == "check-failed" and check in fault.message for fault in found)


def test_the_virtual_table_is_set_for_four(cli, tmp_path):
    assert cli("export", "tts", GAME, "--strict", "--out", tmp_path).exit_code == 0
    things = json.loads((tmp_path / "tts" / f"{GAME}.json").read_text("utf-8"))["ObjectStates"]

    def named(name):
        return [thing for thing in things if thing["Nickname"] == name]

    def at(thing):
        return thing["Transform"]["posX"], thing["Transform"]["posZ"]

    def near(one, others, reach):
        return [other for other in others if math.dist(at(one), at(other)) < reach]

    def corner(thing):
        return [distance > 0 for distance in at(thing)]

    def face_up(card):
        return card["Transform"]["rotZ"] == 0

    decks = {thing["Nickname"]: thing for thing in things if "DeckIDs" in thing}
    assert {name: (len(deck["DeckIDs"]), face_up(deck)) for name, deck in decks.items()} == {
        "Function cards": (40 - 4 * 2 - 4, False),
        "Volatility cards": (16 - 4 * 2, False),
        "Market tablets": (12 - 3, False),
        **{f"{name.title()} Capital": (4, True) for name in INPUTS},
    }
    cards = [thing for thing in things if "CardID" in thing]
    shown = [card for card in cards if face_up(card)]
    offer = [card for card in shown if abs(at(card)[1] - at(decks["Function cards"])[1]) < 0.01]
    row = near(decks["Market tablets"], shown, 5)
    assert len(offer) == 4 and len(row) == 3
    assert "Starter" in [tablet["Nickname"] for tablet in row]

    gems = [gem for gem in named("Gem") if "ContainedObjects" not in gem]
    assert len(gems) == 3 + 6 * 3
    for tablet in row:
        (gem,) = near(tablet, gems, 0.1)
        assert gem["Transform"]["posY"] > tablet["Transform"]["posY"]

    hands = {at(thing)[1] for thing in things if thing["Name"] == "HandTrigger"}
    players = ["Green", "Black", "Purple", "Gold"]
    assert len({at(named(f"{player} marker")[0]) for player in players}) == 1
    for player in players:
        (tablet,), (oval,) = named(f"{player} tablet"), named(f"{player} Shares oval")
        assert len(near(oval, named(f"{player} Share"), 1.3)) == 2
        assert len(near(decks["Market tablets"], named(f"{player} Share"), 10)) == 1
        assert len(near(tablet, named("5 BTC"), 1.5)) == 1
        own = [card for card in cards if corner(card) == corner(tablet) and card not in offer + row]
        assert (len(own), sum(at(card)[1] in hands for card in own)) == (2 + 2, 2)
