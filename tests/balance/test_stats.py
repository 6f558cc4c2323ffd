"""pnp stats, read back from its JSON, its terminal output and its PDF."""

import json
import random
import statistics
from collections import Counter
from fractions import Fraction
from itertools import permutations
from pathlib import Path

import pytest
from readback import Pdf

HEAD = "Name,Count,Type,Cost,Attack,Health,Text"


def sixty():
    """Priced by a rule, but for Card 17, which costs 3 more."""
    draw, rows = random.Random(1), []
    for n in range(60):
        attack, health, flies = draw.randint(1, 5), draw.randint(1, 5), draw.random() < 0.3
        cost = attack + health + 2 * flies + (3 if n == 17 else 0)
        kind, text = draw.choice(["Unit", "Hero"]), "**Flying**" if flies else ""
        rows.append((f"Card {n}", draw.randint(1, 3), kind, cost, attack, health, text))
    return rows


def write(rows, head=HEAD):
    lines = [row if isinstance(row, str) else ",".join(map(str, row)) for row in rows]
    Path("deck.csv").write_text("\n".join([head, *lines]) + "\n", "utf-8")
    return "deck.csv"


@pytest.fixture
def stats(cli):
    def run(target, *flags):
        result = cli("stats", target, "--json", *flags)
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)["decks"][0]

    return run


def test_counts_curves_and_the_table_count_copies(stats):
    rows = sixty()
    copies = [row for row in rows for _ in range(row[1])]
    deck = stats(write(rows), "--table", "Attack,type")
    cost, costs = deck["fields"]["cost"], [row[3] for row in copies]
    assert (deck["copies"], deck["different"]) == (len(copies), 60)
    assert deck["fields"]["type"]["counts"] == Counter(row[2] for row in copies)
    assert list(cost["counts"].items()) == [
        (str(n), costs.count(n)) for n in range(min(costs), max(costs) + 1)
    ]
    assert (cost["mean"], cost["median"]) == pytest.approx((statistics.mean(costs), statistics.median(costs)))
    cells = {(a, b): n for a, row in deck["table"]["counts"].items() for b, n in row.items()}
    assert cells == Counter((str(row[4]), row[2]) for row in copies)


def test_the_fit_is_the_least_squares_one_and_finds_the_dear_card(stats):
    rows = sixty()
    fit = stats(write(rows))["fit"]
    gaps = {card["name"]: card["gap"] for card in fit["cards"]}
    weights = {weight["name"]: weight["weight"] for weight in fit["weights"]}
    assert fit["cards"][0]["name"] == "Card 17"
    for name, _, _, cost, attack, health, text in rows:
        fitted = weights["attack"] * attack + weights["health"] * health + weights["Flying"] * bool(text)
        assert gaps[name] == pytest.approx(cost - fit["constant"] - fitted, abs=1e-4)
    # Only the least squares leave gaps that are orthogonal to every term.
    for term in (lambda row: 1, lambda row: row[4], lambda row: row[5], lambda row: bool(row[6])):
        assert sum(gaps[row[0]] * term(row) for row in rows) == pytest.approx(0, abs=1e-3)


def test_one_number_gives_the_textbook_line_and_error(stats):
    xs, ys = range(10), [1, 1, 4, 3, 6, 5, 9, 7, 8, 12]
    fit = stats(write([(f"C{x}", y, x) for x, y in zip(xs, ys, strict=True)], "Name,Price,Might"))["fit"]
    slope, constant = statistics.linear_regression(xs, ys)
    noise = sum((y - constant - slope * x) ** 2 for x, y in zip(xs, ys, strict=True)) / 8
    (weight,) = fit["weights"]
    assert (weight["weight"], fit["constant"], fit["explained"], weight["error"]) == pytest.approx(
        (slope, constant, statistics.correlation(xs, ys) ** 2, (noise / 82.5) ** 0.5), abs=1e-5
    )


def test_a_total_and_a_constant_column_change_nothing(stats):
    plain = stats(write(sixty()))["fit"]
    wider = stats(write([(*row, row[4] + row[5], 7) for row in sixty()], f"{HEAD},Total,Range"))["fit"]
    assert wider["redundant"] == ["total"]
    assert wider["cards"] == plain["cards"]


def test_keywords_come_from_the_game_from_bold_from_lists_and_from_flags(game, stats):
    draw, items = random.Random(2), ""
    for n in range(40):
        armor, haste, elf, rare = draw.randint(0, 3), *(draw.random() < 0.4 for _ in range(3))
        text = (f"Armor {armor}. " if armor else "") + ("**haste**" if haste else "")
        cost = 1 + n % 4 + 2 * armor + 3 * haste + 4 * elf + 5 * rare
        items += f"      - {{name: C{n}, cost: {cost}, power: {n % 4}, text: '{text}', tags: [{'Elf' if elf else ''}], unique: {rare}}}\n"
    text = f"keywords: {{Armor N: Blocks N.}}\ncomponents:\n  cards:\n    kind: card\n    items:\n{items}"
    fit = stats(game(text))["fit"]
    weights = {weight["name"]: weight["weight"] for weight in fit["weights"]}
    assert weights == {"power": 1, "Armor": 2, "haste": 3, "Elf": 4, "Unique": 5}
    assert not any(card["has_unseen"] for card in fit["cards"])


def test_odd_costs_are_counted_and_named_but_not_fitted(stats):
    odd = ["Storm,2,Unit,X,1,1,", "Grove,1,Unit,2G,1,1,", "Land,3,Unit,,1,1,", "Shade,1,Unit,2,*,1,"]
    deck = stats(write([*sixty(), *odd]))
    assert list(deck["fields"]["cost"]["counts"].items())[-3:] == [("X", 2), ("2G", 1), ("", 3)]
    assert [card["name"] for card in deck["left_out"]] == ["Storm", "Grove", "Land", "Shade"]
    assert len(deck["fit"]["cards"]) == 60
    assert not {"Storm", "Grove", "Land", "Shade"} & {n for b in deck["beaten"] for n in (b["name"], b["by"])}


@pytest.mark.parametrize(
    ("cells", "counts"),
    [
        (["2G", "{1}{R}{R}", "W", "XR"], {"1": 1, "2": 0, "3": 2, "XR": 1}),
        (["2G", "3G", "3G", "0"], {"0": 1, "1": 0, "2": 1, "3": 2}),
        (["$2", "$2.5", "-"], {"2": 1, "2.5": 1, "": 1}),
        (["02", "2.0", "+2", "−1"], {"-1": 1, "0": 0, "1": 0, "2": 3}),
        (range(100), {f"{n} to <{n + 10}": 10 for n in range(0, 100, 10)}),
    ],
)
def test_spellings_of_numbers(stats, cells, counts):
    deck = stats(write([(f"C{n}", cell) for n, cell in enumerate(cells)], "Name,Cost"))
    assert deck["fields"]["cost"]["counts"] == counts


def test_each_kind_of_field_is_told_apart(stats):
    rows = [
        (f"C{n}", n, "AB"[n % 2], n % 3, "Elf; Mage" if n % 2 else "Elf", f"Gain {n} life.", "Hm")
        for n in range(20)
    ]
    fields = stats(write(rows, "Name,Index,Suit,Rank,Folk,Boon,Flavor"))["fields"]
    kinds = [fields[key]["kind"] for key in ("index", "suit", "rank", "folk", "boon", "flavor")]
    assert kinds == ["unused", "category", "number", "list", "prose", "unused"]
    assert fields["folk"]["counts"] == {"Elf": 20, "Mage": 10}


def test_a_small_deck_is_said_to_be_too_small(cli, stats):
    assert stats(write(sixty()[:7]))["fit"] is None
    assert "the deck is too small" in cli("stats", "deck.csv").output


def test_beaten_cards_are_those_that_comparing_every_pair_gives(stats):
    draw = random.Random(3)
    rows = [(name, n, kind, cost + draw.randint(0, 2), *rest) for name, n, kind, cost, *rest in sixty()]
    pairs = {
        (b[0], a[0])
        for a, b in permutations(rows, 2)
        if (a[2], a[6]) == (b[2], b[6])
        and a[3] <= b[3]
        and a[4] >= b[4]
        and a[5] >= b[5]
        and a[3:6] != b[3:6]
    }
    found = {(entry["name"], entry["by"]) for entry in stats(write(rows))["beaten"]}
    assert len(found) > 5 and found <= pairs
    assert {name for name, _ in found} == {name for name, _ in pairs}


def test_what_numbers_cannot_judge_keeps_a_card_from_being_beaten(stats):
    rows = ["Best,1,Unit,1,3,3,,1", "Talker,1,Unit,2,1,1,Draw a card.,1", "Other,1,Hero,2,1,1,,1"]
    rows += ["Blank,1,Unit,2,,1,,1", "Twin,1,Unit,1,3,3,,1", "Slow,1,Unit,1,3,3,,2"]
    write(rows, f"{HEAD},Noise")

    def beaten(*flags):
        return [entry["name"] for entry in stats("deck.csv", *flags)["beaten"]]

    assert beaten("--less-is-better", "noise") == ["Slow"]
    assert beaten("--ignore", "noise", "--ignore", "Type") == ["Other"]


def test_a_number_that_makes_cards_cheaper_is_not_judged(stats):
    rows = [(f"C{n}", 5 + n % 4 - n // 4, n % 4, n // 4) for n in range(16)]
    assert stats(write(rows, "Name,Cost,Attack,Recoil"))["beaten"] == []


def test_since_gives_what_moved_among_the_chosen_cards(cli, stats):
    rows = ["Ant,2,Unit,1,1,1,", "Bee,1,Unit,2,2,1,", "Queen,1,Hero,5,3,3,"]
    assert cli("build", write(rows)).exit_code == 0
    assert stats("deck.csv", "--since", "last")["moved"] == []
    write(["Ant,2,Unit,1,1,1,", "Bee,2,Unit,3,2,1,", "Queen,1,Hero,9,3,3,"])
    moved = stats("deck.csv", "--since", "last", "--where", "item.type == 'Unit'")["moved"]
    found = {(m["figure"], m["value"]): (m["before"], m["now"]) for m in moved if m["field"] in ("", "cost")}
    assert found == {
        ("copies", ""): (3, 4),
        ("mean", ""): (float(Fraction(4, 3)), 2),
        ("count", "2"): (1, 0),
        ("count", "3"): (0, 2),
    }
    assert "Mean of Cost 2.25 3.40 +1.15" in " ".join(
        cli("stats", "deck.csv", "--since", "last").output.split()
    )


def test_since_shows_a_gap_closing(cli, stats):
    rows = sixty()
    assert cli("build", write(rows)).exit_code == 0
    before = stats("deck.csv")["fit"]["cards"][0]["gap"]
    rows[17] = (*rows[17][:3], rows[17][3] - 3, *rows[17][4:])
    gaps = [move for move in stats(write(rows), "--since", "last")["moved"] if move["figure"] == "gap"]
    assert [(move["value"], move["before"], move["now"]) for move in gaps] == [("Card 17", before, 0)]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--cost", "cots"], "did you mean 'cost'?"),
        (["--cost", "type"], "does not hold numbers"),
        (["--table", "type"], "needs two fields"),
        (["--only", "crads"], "did you mean 'cards'?"),
        (["--where", "item.atack > 1"], "did you mean 'attack'?"),
        (["--where", "item.cost >"], "hint:"),
        (["--where", "item.cost > 99"], "no item matches"),
        (["--since", "last"], "no earlier build"),
        (["--pdf", "--paper", "huge"], "--paper"),
    ],
)
def test_a_wrong_flag_is_explained(cli, flags, words):
    result = cli("stats", write(sixty()), *flags)
    assert result.exit_code == 2 and words in result.output


def test_bars_are_in_proportion_and_text_stays_text(cli):
    write(["A,6,[red]<b>,1", "B,3,:star:\U000f0000,1", "C,6,[red]<b>,2"], "Name,Count,Side,Cost")
    bars = {
        line.split()[0]: line.count("█")
        for line in cli("stats", "deck.csv").output.splitlines()
        if "█" in line
    }
    assert (bars["[red]<b>"], bars[":star:\U000f0000"]) == (36, 9)
    assert cli("stats", "deck.csv", "--pdf").exit_code == 0
    text = Pdf("output/deck/deck-stats.pdf").text
    assert "[red]<b>" in text and ":star:?" in text


@pytest.mark.parametrize("paper", ["a4", "letter", "148x210mm"])
def test_the_pdf_has_the_outliers_in_order_within_its_margins(cli, stats, paper):
    rows = [
        (f"{row[0]} {'very ' * 40 if n % 2 == 0 else ''}".strip(), *row[1:]) for n, row in enumerate(sixty())
    ]
    assert cli("stats", write(rows), "--pdf", "--paper", paper).exit_code == 0
    pdf, cards = Pdf("output/deck/deck-stats.pdf"), stats("deck.csv")["fit"]["cards"]
    (heading,), (gap,) = pdf.find("Most over-costed"), pdf.find(f"{cards[0]['gap']:+.2f}")
    assert any(abs(name.y - gap.y) < 1 for name in pdf.find("Card 17", heading.page))
    assert 0 < gap.y - heading.y < 20
    assert "a hint and not a verdict" in pdf.text
    for page in range(1, len(pdf) + 1):
        (left, top, right, bottom), (width, height) = pdf.ink(page), pdf.size(page)
        assert min(left, top, width - right, height - bottom) > 7


def test_low_ink_has_no_colour_and_the_same_words(cli):
    cli("stats", write(sixty()), "--pdf")
    full = Pdf("output/deck/deck-stats.pdf")
    cli("stats", "deck.csv", "--pdf", "--low-ink")
    low = Pdf("output/deck/deck-stats.pdf")
    assert low.text == full.text
    assert [pdf.image(1).convert("HSV").getextrema()[1][1] > 0 for pdf in (full, low)] == [True, False]


@pytest.mark.parametrize("name", ["chip-trade", "crypto-clash", "die-card", "eclips", "technopoly"])
def test_each_bundled_game_has_figures(cli, name):
    decks = json.loads(cli("stats", name, "--json", "--pdf").stdout)["decks"]
    assert [title for title, _ in Pdf(f"output/{name}/{name}-stats.pdf").bookmarks] == [
        d["title"] for d in decks
    ]
    for deck in decks:
        counted = [field for field in deck["fields"].values() if field["kind"] in ("number", "category")]
        assert all(sum(field["counts"].values()) == deck["copies"] for field in counted)
