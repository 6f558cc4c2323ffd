import pytest

import pnp

CARDS = "components:\n  cards: {kind: card, items: [A]}\n"


def cards(items, extra=""):
    return f"components:\n  cards: {{kind: card, {extra}items: {items}}}\n"


def test_data_refers_to_data_in_any_order(game):
    folder = game("""
        values: {total: "{{ cards.count + values.extra }}", extra: 1}
        components:
          cards:
            kind: card
            items:
              - {name: A, count: 2, text: "{{ values.total }} and {{ cards.B.cost * 2 }}{{ item.cost }}"}
              - {name: B, cost: "{{ item.count + 1 }}", count: 3}
              - {name: C, count: 0}
    """)
    assert [item.fields for item in pnp.load(folder).components[0].items] == [
        {"name": "A", "text": "6 and 8"},
        {"name": "B", "cost": 4},
    ]
    assert pnp.load(folder, values={"extra": 10}).components[0].items[0].fields["text"] == "15 and 8"
    with pytest.raises(pnp.UsageError, match="did you mean 'extra'"):
        pnp.load(folder, values={"extar": 1})


def test_generated_items(game):
    item = "{name: '{{ n }}{{ suit }}', cost: '{{ twice }}', pnp: {for: ['suit in \"a b\".split()', 'n in range(3)'], if: n, let: {twice: '{{ 2 * n }}'}}}"
    items = pnp.load(game(cards(f"[{item}]"))).components[0].items
    assert [(item.name, item.fields["cost"]) for item in items] == [
        ("1a", 2),
        ("2a", 4),
        ("1b", 2),
        ("2b", 4),
    ]


def test_ids_are_unique_and_survive_sorting(game):
    entries = ["{name: A, text: x}", "{name: A, text: y}", "a", "A!", "'?'", "B"]

    def ids(order):
        return {
            str(item.fields): item.id
            for item in pnp.load(game(cards(f"[{', '.join(order)}]"))).components[0].items
        }

    assert ids(entries) == ids(entries[::-1])
    assert len(set(ids(entries).values())) == 6


@pytest.mark.parametrize(
    ("text", "code", "line", "words"),
    [
        ("valuse: {a: 1}\n" + CARDS, "unknown-key", 3, "did you mean 'values'"),
        (cards("[A]", "szie: poker, "), "unknown-key", 4, "did you mean 'size'"),
        (cards("[A]", "size: pocker, "), "wrong-type", 4, "did you mean 'poker'"),
        ("components:\n  cards: {kind: crad, items: [A]}", "wrong-type", 4, "did you mean 'card'"),
        ("components:\n  cards: {kind: card}", "missing-key", 4, "items"),
        ("components:\n  Cards: {kind: card, items: [A]}", "bad-id", 4, "small letters"),
        ("components: [a]", "wrong-type", 3, "set of keys"),
        (cards("{name: A}"), "wrong-type", 4, "list"),
        (cards("[{name: A, count: -1}]"), "bad-count", 4, "-1"),
        (cards("[{name: A, count: 1.5}]"), "bad-count", 4, "1.5"),
        (cards("[{name: A, count: 9999999}]"), "limit", 4, "200,000"),
        (cards("gone.yaml"), "missing-file", 4, "gone.yaml"),
        (cards("[{name: A, art: gone.png}]"), "missing-file", 4, "A's art"),
        (cards("[A]", "layout: crad, "), "missing-layout", 4, "did you mean 'card'"),
        (cards("[A]", "layout: [{icon: hart}], "), "missing-icon", 4, "did you mean 'heart'"),
        (cards("[A]", "layout: [{text: a, style: titel}], "), "missing-style", 4, "did you mean 'title'"),
        (cards("[A]", "layout: [{text: a, font: Oxanum}], "), "missing-font", 4, "did you mean 'Oxanium'"),
        (cards("[A]", "layout: [{rect: acent}], "), "missing-color", 4, "did you mean 'accent'"),
        (cards("[A]", "layout: [{rect: red, widht: 3}], "), "unknown-key", 4, "did you mean 'width'"),
        (cards("[A]", "layout: [{txet: a}], "), "unknown-key", 4, "did you mean 'text'"),
        (
            "values: {a: '{{ values.b }}', b: '{{ values.a }}'}\n" + CARDS,
            "cycle",
            3,
            "values.a → values.b → values.a",
        ),
        ("values: {a: '{{ values }}'}\n" + CARDS, "cycle", 3, "itself"),
        ("colors: {accent: b, b: accent}\n" + CARDS, "cycle", 3, "accent → b"),
        ("layouts: {a: [use: b], b: [use: a]}\n" + cards("[A, B]", "layout: a, "), "cycle", 3, "b → a → b"),
        (cards("[A]", "layout: [piece: '{{ item }}'], "), "cycle", 4, "itself"),
        (
            cards("[{name: A, text: \"{{ cards['Sparc'] }}\"}, Spark]"),
            "missing-item",
            4,
            "did you mean 'Spark'",
        ),
        ("components:\n  dice: {kind: die, items: [A]}", "missing-key", 4, "faces"),
        (
            "components:\n  dice: {kind: die, items: [{name: A, faces: [{lable: 1}]}]}",
            "unknown-key",
            4,
            "did you mean 'label'",
        ),
        (cards("[A]", "size: 300 x 400, "), "too-large", 4, "A4"),
    ],
)
def test_one_mistake_gives_one_error(faults, text, code, line, words):
    (found,) = faults(text)
    assert (found.severity, found.code, found.file, found.line) == ("error", code, "game.yaml", line)
    assert words in f"{found.message} {found.hint}"


def test_a_newer_format_is_refused_before_its_keys_are_judged(faults):
    (found,) = faults("", {"game.yaml": "name: X\nformat: 2\nnovelty: 1"})
    assert (found.code, found.line) == ("newer-format", 2)
