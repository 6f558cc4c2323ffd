"""`items: {from: [...]}` and `sort:`."""

import pytest

import pnp

FILES = {
    "base.csv": "Name,Qty,Cost\nRanger,2,2\nSmith,1,10\n",
    "promo.json": '[{"name": "Jester", "cost": 9, "artist": "Anon"}]',
    "odd.tsv": "Karte\tcost\nAce\t\n",
}
JOINED = """
components:
  heroes:
    kind: card
    defaults: {set: base}
    layout: [{text: "{{ item.name }}/{{ item.set }}/{{ item.cost }}/{{ item.artist }}.", inset: 5}]
    items:
      from:
        - base.csv
        - {items: promo.json, defaults: {set: promo}}
        - {items: odd.tsv, columns: {name: Karte}}
        - items: [Squire]
"""


def test_lists_of_any_format_print_as_one_deck(build):
    built = build(JOINED, FILES)
    assert [(item["name"], item["count"]) for item in built.items("heroes")] == [
        ("Ranger", 2), ("Smith", 1), ("Jester", 1), ("Ace", 1), ("Squire", 1)
    ]  # fmt: skip
    for text in ("Ranger/base/2/.", "Jester/promo/9/Anon.", "Ace/base//.", "Squire/base//."):
        assert text in built.kit.text


def test_a_plain_list_of_file_names_is_still_names(game):
    folder = game("components: {cards: {kind: card, items: [Ace, base.csv]}}", FILES)
    assert [item.name for item in pnp.load(folder).components[0].items] == ["Ace", "base.csv"]


def test_each_file_is_blamed_for_its_own_faults(faults):
    found = faults(JOINED, {**FILES, "base.csv": "Name,Qty,Cost\nRanger,2,2\nSmith,-1,3\n"})
    assert [(each.file, each.line) for each in found] == [("base.csv", 3)]
    found = faults(JOINED.replace("promo.json", "a.json").replace("odd.tsv", "b.tsv"), FILES)
    assert [(each.code, each.line) for each in found] == [("missing-file", 11), ("missing-file", 12)]


@pytest.mark.parametrize(
    ("items", "code"),
    [
        ("{from: [{name: Ace}]}", "missing-key"),
        ("{from: [{items: base.csv, shet: A}]}", "unknown-key"),
        ("{from: {a: b}}", "wrong-type"),
        ("{from: [base.csv]}, url: 'https://example.com/a.csv'", "unknown-key"),
        ("{from: [../base.csv]}", "outside-folder"),
    ],
)
def test_a_slip_in_from_is_one_error(faults, items, code):
    (found,) = faults(f"components: {{cards: {{kind: card, items: {items}}}}}", FILES)
    assert (found.severity, found.code, found.line) == ("error", code, 3)


def deck(sort):
    return f"""
    values: {{rank: {{Spades: 1, Hearts: 2}}}}
    components:
      cards:
        kind: card
        sort: {sort}
        items:
          - {{name: Level 10, suit: Hearts, cost: 2}}
          - {{name: élan, suit: Spades, count: 3}}
          - {{name: level 2, suit: Hearts, cost: 10}}
          - {{name: Zed, suit: Spades, cost: 2.5}}
          - {{name: élan, suit: Spades}}
    """


@pytest.mark.parametrize(
    ("sort", "order"),
    [
        ("name", [1, 4, 2, 0, 3]),
        ("cost descending", [2, 3, 0, 1, 4]),
        ("suit, cost descending", [2, 0, 3, 1, 4]),
        ("[suit descending, item.cost]", [3, 1, 4, 0, 2]),
        ("['values.rank[item.suit]', count]", [3, 4, 1, 0, 2]),
    ],
)
def test_sorting_changes_the_order_and_no_id(game, sort, order):
    listed = pnp.load(game(deck(""))).components[0].items
    assert pnp.load(game(deck(sort))).components[0].items == tuple(listed[index] for index in order)


def test_sorting_reprints_nothing(build):
    build(deck(""))
    assert not list(build(deck("name"), since="last").folder.glob("*update*"))


@pytest.mark.parametrize(
    ("sort", "hint"),
    [("cots", "'cost'"), ("-cost", "cost descending"), ("{a: b}", "[set,")],
)
def test_a_slip_in_sort_is_one_error(faults, sort, hint):
    (found,) = [each for each in faults(deck(sort)) if each.severity == "error"]
    assert found.line == 7 and hint in found.hint


def test_too_many_rows_in_all_are_refused(faults, monkeypatch):
    monkeypatch.setattr("pnp.model.limits.ITEMS", 3)
    (found,) = faults(
        "components: {cards: {kind: card, items: {from: [base.csv, base.csv, gone.csv]}}}", FILES
    )
    assert found.code == "limit"
