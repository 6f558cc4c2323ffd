import io

import pytest
from PIL import Image

import pnp

SPELLS = """
    values: {hand: 4}
    components:
      spells:
        kind: card
        items:
          - {name: Spark, count: 4, cost: 0}
          - {name: Frost, count: 3, cost: 2}
    checks:
"""


@pytest.mark.parametrize(
    ("faces", "stated", "agrees"),
    [("2, 2, 3", "2.3", True), ("2, 2, 3", "2.33", True), ("2, 2, 3", "2", True), ("2, 2, 3", "2.4", False), ("2, 2, 3", "2.30", False),
     ("2, 3", "3", True), ("2, 3", "2", False), ("1, 1, 1, 2", "1.3", True), ("blank, x2, {label: Hit, value: 3}", "1.0", True)],
)  # fmt: skip
def test_die_average(faults, faces, stated, agrees):
    found = faults(
        f"components:\n  dice:\n    kind: die\n    items:\n      - {{name: Red, faces: [{faces}], average: {stated}}}"
    )
    assert [(f.code, f.line) for f in found] == [("die-average", 7)] * (not agrees)


def test_a_stated_average_is_never_printed(build):
    kit = build(
        "components:\n  dice: {kind: die, layout: [{text: '{{ item.average }}', align: center}], items: [{name: R, faces: [2, 2, 3], average: 2.3}]}"
    ).kit
    assert len(kit.find("2.33", 2)) == 3


@pytest.mark.parametrize(
    ("layout", "code"),
    [
        ("{text: abc, inset: 5, size: 5.5}", "small-text"),
        ("{text: abc, x: 2}", "safe-area"),
        ("{text: abc, inset: 5}, {text: def, inset: 5}", "text-overlap"),
        (
            "{text: abcdef, inset: 5, align: center}, {text: ghijkl, inset: 5, align: center, rotate: 90}",
            "text-overlap",
        ),
        ("{rect: navy}, {text: abc, inset: 5}", "low-contrast"),
        ("{text: abc, inset: 5, color: yellow}", "low-contrast"),
        ("{image: a.png}", "low-dpi"),
        ("{image: a.png, side: 16, x: 5, y: 5}", None),
        ("{rect: navy}, {ellipse: white, inset: 4}, {text: abc, align: center}", None),
        ("{ellipse: navy, inset: 4}, {text: abc, inset: 4, valign: top}", None),
    ],
)
def test_print_warnings(faults, layout, code):
    picture = io.BytesIO()
    Image.new("RGB", (100, 100)).save(picture, "PNG")
    found = faults(
        f"components:\n  cards: {{kind: card, layout: [{layout}], items: [A, B]}}",
        {"a.png": picture.getvalue()},
    )
    assert [(f.severity, f.code) for f in found] == [("warning", code)] * bool(code)


def test_the_safe_area_of_a_round_piece_is_round(faults):
    text = (
        "components:\n  t: {kind: token, shape: %s, layout: [{text: ab, inset: 2, valign: top}], items: [A]}"
    )
    assert ([f.code for f in faults(text % "round")], faults(text % "square")) == (["safe-area"], [])


def test_repeated_names_and_unshown_fields(faults):
    found = faults("""
        components:
          cards:
            kind: card
            layout: [{text: "{{ item.text }}", inset: 5}]
            items:
              - {name: A, text: x}
              - {name: A, text: x, count: 2}
              - {name: A, text: y}
              - {name: B, txet: z}
    """)
    assert [(f.severity, f.code, f.line) for f in found] == [
        ("warning", "repeated-name", 10),
        ("warning", "unshown-field", 11),
    ]
    assert found[1].hint == "did you mean 'text'?"


@pytest.mark.parametrize(
    ("check", "severity", "code", "line", "words"),
    [
        (
            "expect: spells.count >= 2 * values.hand",
            "error",
            "check-failed",
            11,
            "spells.count is 7, 2 * values.hand is 8",
        ),
        ("each: spells, expect: item.cost > 0", "error", "check-failed", 8, "for Spark, item.cost is 0"),
        (
            "expect: values.hand == 4 and (spells.count < 5 or false)",
            "error",
            "check-failed",
            11,
            "N: spells.count is 7",
        ),
        ("expect: \"ascending(spells, 'count')\"", "error", "check-failed", 11, "3 follows 4"),
        ('expect: "unique([1, 2, 1])"', "error", "check-failed", 11, "1 occurs 2 times"),
        ("expect: spells", "error", "wrong-type", 11, "not yes or no"),
        ("expect: spels.count > 1", "error", "undefined", 11, "did you mean 'spells'"),
        (
            'each: "filter(spells, cost=9)", expect: item.cost',
            "warning",
            "empty-check",
            11,
            "matches nothing",
        ),
        ("expect: 1 < 2, known: why", "warning", "known-passes", 11, "passes"),
        ("expect: values.hand < 2, known: why", "note", "known-failure", 11, "why"),
    ],
)
def test_own_checks(game, check, severity, code, line, words):
    (found,) = pnp.check(game(SPELLS + f"      - {{name: N, {check}}}")).diagnostics
    assert (found.severity, found.code, found.line) == (severity, code, line)
    assert words in f"{found.message} {found.hint}"


def test_five_mistakes_give_five_diagnostics(faults):
    found = faults(
        """
        values: {hand: "{{ nope }}", twice: "{{ values.hand * 2 }}"}
        components:
          spells:
            kind: card
            szie: poker
            items:
              - {name: Spark, count: -2, text: "{{ values.twice }}"}
              - {name: Frost, text: "日"}
          dice:
            kind: die
            items:
              - {name: Red, faces: [1, 2], average: 1.9}
        checks:
          - expect: spells.count > values.hand
          - {each: spells, expect: item.count > 0}
        """,
        {"rules.md": "Deal {{ values.twice }} of {{ spells.count }}.\n\n{{ figure(spells) }}"},
    )
    assert sorted((f.line, f.code) for f in found) == [
        (3, "undefined"),
        (7, "unknown-key"),
        (9, "bad-count"),
        (10, "missing-glyph"),
        (14, "die-average"),
    ]
