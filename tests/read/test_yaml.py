import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.model.diagnostics import Problem, Report
from pnp.read.decoding import read_text
from pnp.read.yaml_text import parse_yaml

CARD = "components:\n  cards:\n    kind: card\n    items:\n      - name: A\n"


@pytest.mark.parametrize(
    "typed", ["007", "+3", "1.10", "no", "010", "1:30", "1e3", "null", "2026-01-02", "0x1F", "1_000"]
)
def test_values_print_as_typed(build, typed):
    built = build(CARD + f"        text: {typed}\n")
    assert f"A {typed} " in built.kit.pages[1]
    assert built.items("cards")[0]["fields"]["text"] == typed


def test_unquoted_hex_colour_is_a_colour(build):
    built = build("colors:\n  accent: #f00  # red\n" + CARD)
    assert built.kit.areas(2, (255, 0, 0))


@pytest.mark.parametrize(
    ("line", "code", "hint"),
    [
        ("text: {{ values.x }}", "yaml", "quotes"),
        ("text: {{ values.x }} cards", "yaml", "quotes"),
        ("text: **Bold** move", "yaml", "quotes"),
        ("text: *Slanted", "yaml", "quotes"),
        ("text: Fuel: 1A", "yaml", "colon"),
        ('art: "art\\pic.png"', "yaml", "backslash"),
        ("text: !!python/object:os.system x", "yaml", "quotes"),
        ("more: {text: Draw 1, then discard}", "yaml", "comma"),
        ("text: Take the #1 spot", "yaml-comment", "quote"),
        ("name: B", "repeated-key", "line 7"),
    ],
)
def test_each_trap_has_its_line_and_a_hint(faults, line, code, hint):
    (found,) = faults(CARD + f"        {line}\n")
    assert (found.code, found.file, found.line) == (code, "game.yaml", 8)
    assert hint in found.hint


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end(build, encoding, end):
    items = "- name: Café\n  text: “5 €”\n".replace("\n", end).encode(encoding)
    built = build("components:\n  cards: {kind: card, items: Cards.YAML}", {"cards.yaml": items})
    assert built.items("cards")[0]["fields"] == {"name": "Café", "text": "“5 €”"}


def test_anchors_and_merges(build):
    built = build(
        "components:\n  cards:\n    kind: card\n    items:\n      - &a {name: A, cost: 2}\n      - {<<: *a, name: B}"
    )
    assert [item["fields"] for item in built.items("cards")] == [
        {"name": "A", "cost": 2},
        {"name": "B", "cost": 2},
    ]


def test_alias_bombs_and_deep_nests_are_refused(faults):
    bomb = "values:\n  a0: &a0 [x, x]\n" + "".join(
        f"  a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)
    )
    assert [found.code for found in faults(bomb)] == ["limit"]
    assert [found.code for found in faults("values: " + "[" * 500 + "]" * 500)] == ["limit"]


@given(
    st.lists(st.sampled_from([*"{}[]:,-#&*!|>'\"\n\t ?%", "a", "<<", "---", "\x85", "\u2028", "é"])).map(
        "".join
    )
)
def test_any_text_gives_nodes_or_a_placed_problem(text):
    report = Report()
    try:
        assert parse_yaml(read_text(text.encode(), "x.yaml", report), report).span.line >= 1
    except Problem as problem:
        assert problem.span and problem.hint
