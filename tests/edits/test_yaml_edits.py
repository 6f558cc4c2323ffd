"""What each edit of YAML writes."""

import pytest
from edit_samples import HOSTILE

from pnp.model.diagnostics import Problem, Report
from pnp.read.decoding import read_text
from pnp.read.edits.yaml_lists import duplicate, insert, move, reorder, unwrap, wrap
from pnp.read.edits.yaml_tree import path_at
from pnp.read.edits.yaml_values import remove, remove_entries, rename_key, set_value, set_values, to_yaml
from pnp.read.yaml_text import parse_yaml

LAYOUT = """\
# The front.
- rect: red  # All over.
# The title.
- {text: Hi, x: 5}
- gap: 1
  row:
    - {icon: sun}  # Left.
    - {icon: moon}
"""
SHARED = "base: &base {size: 9, font: [a]}\nsame: *base\nmore:\n  <<: *base\n  x: 1\n"


def read(text):
    report = Report()
    root = parse_yaml(read_text(text.encode(), "a.yaml", report), report, nulls=True)
    assert not report.findings
    return root


def plain(node):
    if isinstance(node.value, dict):
        return {key: plain(child) for key, child in node.value.items()}
    return node.value if isinstance(node.value, str) else list(map(plain, node.value))


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("a:   1  # One.\n", ("a",), "2", "a:   2  # One.\n"),
        ("a: 'x'\n", ("a",), "it's", "a: 'it''s'\n"),
        ('a: "1.0"\n', ("a",), "1.1", 'a: "1.1"\n'),
        ('a: "{{ x }}"\n', ("a",), "5", "a: 5\n"),
        ("a: x", ("a",), "b: c", 'a: "b: c"'),
        ("a:  # None.\nb: 1\n", ("a",), "x", "a: x  # None.\nb: 1\n"),
        ("a: #fff\n", ("a",), "#000", 'a: "#000"\n'),
        ("é🎲: x\nb: {c: , d: 1}\n", ("b", "c"), "2", "é🎲: x\nb: {c: 2, d: 1}\n"),
        ("a: x  # Note.\nb: 1\n", ("a",), "one\ntwo", "a: |-  # Note.\n  one\n  two\nb: 1\n"),
        ("a: x\n    # Note.\n", ("a",), "one\ntwo", 'a: "one\\ntwo"\n    # Note.\n'),
        ("a: | # Note.\n  one\n\nb: 1\n", ("a",), "two\n", "a: | # Note.\n  two\n\nb: 1\n"),
        ("a: >-\n  one\n  two\n", ("a",), "three", "a: >-\n  three\n"),
        ("a: {b: 1}\n", ("a", "c"), "x\ny", 'a: {b: 1, c: "x\\ny"}\n'),
        ("a:\n  b: 1\n\n# Next.\nc: 2\n", ("a", "d"), "3", "a:\n  b: 1\n  d: 3\n\n# Next.\nc: 2\n"),
        ("a:\n    b: 1\n", ("c", "d", "e"), "2", "a:\n    b: 1\nc:\n    d: {e: 2}\n"),
        ("a:\n  k: 1\n\nb:\n  k: 2\n", ("c",), {"k": "3"}, "a:\n  k: 1\n\nb:\n  k: 2\n\nc:\n  k: 3\n"),
        ("a: 1\nb: 2\n\nc: 3\n", ("d",), {"e": {"f": "4"}}, "a: 1\nb: 2\n\nc: 3\n\nd:\n  e: {f: 4}\n"),
        ("a: ['1',  2]\n", ("a",), ["1", "3"], "a: ['1',  3]\n"),
        ("# Empty.\n", ("a",), "1", "# Empty.\na: 1\n"),
        ("a:\n\xa0\xa0b: 1\n", ("a", "b"), "2", "a:\n\xa0\xa0b: 2\n"),
        ("a: &x 1\nb: *x\n", ("a",), "2", "a: &x 2\nb: *x\n"),
        ("a: &x 1\nb: *x\n", ("b",), "2", "a: &x 1\nb: 2\n"),
        (SHARED, ("more", "size"), "8", SHARED + "  size: 8\n"),
    ],
)
def test_set_value(before, path, value, after):
    assert set_value(before, path, value) == after


def test_a_long_flow_mapping_wraps():
    text = set_value(f"- {{text: {'a' * 100}, x: 5}}\n", (0, "color"), "crimson")
    assert text == f"- {{text: {'a' * 100}, x: 5,\n   color: crimson}}\n"


def test_changes_to_one_mapping_are_made_in_order():
    changes = [((0, "a"), None), ((0, "c"), "3"), ((1, "c"), "4"), ((0, "c"), "5")]
    assert set_values("- {a: 1, b: 2}\n- {a: 1}\n", changes) == "- {b: 2, c: 5}\n- {a: 1, c: 4}\n"


@pytest.mark.parametrize("text", HOSTILE)
@pytest.mark.parametrize("old", ["x", "'x'", '"x"', "|\n  x", ">-\n  x", ""])
def test_typed_text_is_read_back_as_typed(text, old):
    result = set_value(f"a: {old}\nb: {{c: x}}\nd:\n- x\n", ("a",), text)
    result = insert(set_value(result, ("b", "c"), text), ("d",), 0, text)
    assert plain(read(result)) == {"a": text, "b": {"c": text}, "d": [text, "x"]}


@pytest.mark.parametrize(
    ("before", "path", "after"),
    [
        (LAYOUT, (2, "row", 0), LAYOUT.replace("    - {icon: sun}  # Left.\n", "")),
        (LAYOUT, (2, "gap"), LAYOUT.replace("gap: 1\n  ", "")),
        (LAYOUT, (1, "x"), LAYOUT.replace(", x: 5", "")),
        (LAYOUT, (1,), LAYOUT.replace("- {text: Hi, x: 5}\n", "")),
        ("a:  # List.\n  # First.\n  - 1\nb: 2\n", ("a", 0), "a: []  # List.\n  # First.\nb: 2\n"),
        ("a: 1\n\nb: 2\n\nc: 3\n", ("b",), "a: 1\n\nc: 3\n"),
        ("[\n  a,  # A.\n  b,  # B.\n]\n", (0,), "[\n  b,  # B.\n]\n"),
    ],
)
def test_remove(before, path, after):
    assert remove(before, path) == after


def test_remove_several():
    assert remove_entries("[a, b, c, d, e]", (), [0, 1, 3]) == "[c, e]"
    assert remove_entries("- a: 1\n  b: 2\n  c: 3\n", (0,), ["a", "b"]) == "- c: 3\n"


@pytest.mark.parametrize(
    ("before", "path", "index", "after"),
    [
        ("a:\n- {b: 1}\n", ("a",), 0, "a:\n- {x: 1}\n- {b: 1}\n"),
        ("- b: 1\n- b: 2\n", (), 2, "- b: 1\n- b: 2\n- x: 1\n"),
        ("a: []\n", ("a",), 0, "a:\n  - {x: 1}\n"),
        ("a: 1\n", ("b",), 0, "a: 1\nb:\n  - {x: 1}\n"),
        ("a: [b]\n", ("a",), 1, "a: [b, {x: 1}]\n"),
        ("[\n  a,\n  b  # B.\n]\n", (), 2, "[\n  a,\n  b,  # B.\n  {x: 1}\n]\n"),
    ],
)
def test_insert(before, path, index, after):
    assert insert(before, path, index, {"x": "1"}) == after


def test_a_copy_has_no_anchor():
    assert duplicate("- &a {b: 1}  # B.\n- *a\n", (0,)) == "- &a {b: 1}  # B.\n- {b: 1}  # B.\n- *a\n"


def test_an_entry_moves_with_its_comments():
    moved = (
        LAYOUT.replace("# The title.\n- {text: Hi, x: 5}\n", "")
        + "    # The title.\n    - {text: Hi, x: 5}\n"
    )
    assert move(LAYOUT, (1,), (2, "row"), 2) == moved
    assert move(moved, (1, "row", 2), (), 1) == LAYOUT
    assert reorder("- b\n# A.\n- a  # First.\n", (), [1, 0]) == "# A.\n- a  # First.\n- b\n"


def test_brackets_open_for_an_entry_that_they_cannot_hold():
    assert move("- {row: [a]}\n- 'b'\n", (1,), (0, "row"), 0) == "- {row: ['b', a]}\n"
    assert move("- {row: [a]}\n- b  # B.\n", (1,), (0, "row"), 0) == "- row:\n    - b  # B.\n    - a\n"
    assert (
        move("a: [x,  # X.\n    y]\nb: [z]\n", ("a", 0), ("b",), 1) == "a:\n  - y\nb:\n  - z\n  - x  # X.\n"
    )


def test_grouping_and_ungrouping():
    grouped = wrap(LAYOUT, (2, "row"), [0, 1], "group")
    assert grouped.endswith("  row:\n    - group:\n        - {icon: sun}  # Left.\n        - {icon: moon}\n")
    assert unwrap(grouped, (2, "row", 0), "group") == LAYOUT


def test_a_new_file():
    value = {
        "name": "A: B",
        "components": {"cards": {"kind": "card", "items": [{"name": "Ace", "faces": ["1", "2"]}]}},
    }
    assert (
        to_yaml(value)
        == 'name: "A: B"\ncomponents:\n  cards:\n    kind: card\n    items:\n      - {name: Ace, faces: [1, 2]}\n'
    )


def test_a_span_leads_to_its_path():
    entry = read(LAYOUT).value[2]
    inner = entry.value["row"].value[1]
    spans = [entry.span, entry.value["row"].span, inner.span, inner.value["icon"].span]
    paths = [path_at(LAYOUT, span.line, span.column) for span in spans]
    assert paths == [(2,), (2, "row"), (2, "row", 1), (2, "row", 1, "icon")]
    assert path_at(LAYOUT, entry.span.line, entry.span.column, innermost=True) == (2, "gap")


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda: set_value(SHARED, ("same", "size"), "1"), "is the alias"),
        (lambda: insert(SHARED, ("more", "font"), 0, "b"), "<< merge"),
        (lambda: remove(SHARED, ("more", "size")), "<< merge"),
        (lambda: remove(SHARED, ("base",)), "needs &base"),
        (lambda: move("- &a x\n- *a\n", (0,), (), 2), "needs &a"),
        (lambda: set_value("a: 1\n", ("<<",), "1"), "merge"),
        (lambda: set_value("a: 1\n", ("a", "b"), "1"), "not a set of keys"),
        (lambda: set_value("a: [1\n", ("a",), "1"), "cannot be read"),
        (lambda: set_value("a: 1\n", ("a",), "\ud800"), "half of a sign"),
        (lambda: set_value("a: [1]\n", ("a", 3), "1"), "has no 'a.3'"),
        (lambda: remove("a: 1\na: 2\n", ("a",)), "without changing more"),
        (lambda: rename_key("a: 1\nb: 2\n", ("a",), "b"), "already"),
        (lambda: move(LAYOUT, (2,), (2, "row"), 0), "into itself"),
        (lambda: insert(LAYOUT, (), 9, "a"), "no place 9"),
    ],
)
def test_refusals(edit, words):
    with pytest.raises(Problem, match=words):
        edit()
