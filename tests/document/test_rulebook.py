import re

import pytest

GAME = """
    credits: [By Nobody Known.]
    errata: [{issue: Two or three?, ruling: Three.}]
    values: {hand: 4}
    components:
      cards: {kind: card, items: [{name: Spark, text: Zap.}, {name: Frost, text: Brr.}]}
"""


def test_everything_prints_in_order(build):
    rules = (
        "# Demo\n\n## Setup\n\nDraw **{{ values.hand }}** cards, 2 \\* 3 <gold> :coin:.\n\n"
        "3. third\n4. fourth\n   - inner\n\n> An example.\n\n| A | B |\n|---|--:|\n| one | two |\n\n"
        "{{ figure(cards.Spark, caption='A spark.') }}\n\n{{ table(cards, 'name', 'text') }}\n\n## End\n\n    code here\n"
    )
    book = build(GAME, {"rules.md": rules}).rulebook
    assert re.search(
        r"Setup Draw 4 cards, 2 \* 3 <gold> \. 3\. third 4\. fourth • inner An example\. A B one two Spark Zap\. A spark\. "
        r"Name Text Spark Zap\. Frost Brr\. End code here.*Credits By Nobody Known\..*Two or three\? Three\.",
        " ".join(book.pages[1:]),
    )


def test_contents_and_bookmarks_give_the_true_pages(build):
    book = build(
        GAME, {"rules.md": "".join(f"# Part{n}\n\n{'Words and words. ' * 150}\n\n" for n in range(5))}
    ).rulebook
    for n in range(5):
        _, page = book.pages_with(f"Part{n}")
        assert f"Part{n} {page}" in book.pages[0] and (f"Part{n}", page) in book.bookmarks
        assert book.pages[page - 1].endswith(f"Demo {page}")
    assert book.text.count("ords") == 5 * 300


def test_a_long_table_loses_no_row_and_repeats_its_header(build):
    book = build(GAME, {"rules.md": "{{ table(range(150), {'Heading': '\"row\" ~ it'}) }}"}).rulebook
    assert re.findall(r"row(\d+)", book.text) == [str(n) for n in range(150)]
    assert book.pages_with("Heading") == book.pages_with("row") and len(book.pages_with("row")) > 2


def test_each_fault_has_its_own_line(faults):
    rules = "{% for n in range(9) %}\n- {{ n }}\n{% endfor %}\n\n{{ cards.Sparc }}\n\n{{ values.hnad }}\n\n日\n\n![](gone.png)\n"
    found = sorted((found.line, found.code, found.file) for found in faults(GAME, {"rules.md": rules}))
    assert found == [
        (5, "missing-item", "rules.md"),
        (7, "undefined", "rules.md"),
        (9, "missing-glyph", "rules.md"),
        (11, "missing-file", "rules.md"),
    ]
    assert [found.line for found in faults(GAME, {"rules.md": "a\n\n{{ 1 + }}"})] == [3]
    assert [found.line for found in faults(GAME, {"rules.md": "a\n\n{% for x in nope %}\n{% endfor %}"})] == [
        3
    ]


def test_lines_of_prose_stand_one_leading_apart(build):
    book = build("components: {c: {kind: card, items: [A]}}", {"rules.md": "HHH " * 90}).rulebook
    tops = sorted({round(found.top, 2) for found in book.find("HHH", 2)})
    assert len(tops) > 3 and tops[-1] - tops[0] == pytest.approx(
        (len(tops) - 1) * 10.5 * 1.36 * 25.4 / 72, abs=0.05
    )


def test_a_tables_extra_cell_is_told(faults):
    rules = "| a | b |\n|---|---|\n| x \\| y | 1 |\n| Roll | 1 | LOST |\n"
    (found,) = faults("components: {c: {kind: card, items: [A]}}", {"rules.md": rules})
    assert (found.code, found.line) == ("extra-cell", 4) and "LOST" in found.message
