"""A document's settings: size, margins, columns, the page's layout, the title and the summary."""

import pytest

WORDS = "Words and words. "
RED = (255, 0, 0)


def game(settings, more=""):
    return (
        "components: {c: {kind: card, items: [A]}}\ncredits: [By Nobody.]\n"
        f'layouts: {{plate: [{{rect: "#ff0000"}}]}}\ndocuments: {{rulebook: {settings}}}\n{more}'
    )


@pytest.fixture
def book(build):
    def run(settings, rules, files=None, more="", **options):
        return build(game(settings, more), {"rules.md": rules, **(files or {})}, **options).rulebook

    return run


@pytest.mark.parametrize(
    ("size", "sides"),
    [("a5", (148, 210)), ("a4 landscape", (297, 210)), ("square", (210, 210)), ("5in x 7in", (127, 177.8))],
)
def test_pages_have_their_size(book, size, sides):
    found = book(f"{{size: {size}}}", "# One\n\nText.\n\n# Two\n\nText.")
    assert len(found) == 2 and found.size(2) == pytest.approx(sides, abs=0.01)


def test_the_file_may_be_named_alone_or_among_the_keys(book):
    for settings in ("other.md", "{file: other.md}"):
        assert "Other" in book(settings, "Usual", {"other.md": "Other"}).text


def test_margins_mirror_at_the_spine(book):
    found = book("{size: a5, margin: 10 12 20 30, title: none}", "HHH " * 1500)
    for page, left in ((1, 30), (2, 12)):
        assert min(word.left for word in found.find("HHH", page)) == pytest.approx(left, abs=0.5)
        assert 190 - 5.1 - 1.5 < max(word.bottom for word in found.find("HHH", page)) < 190


@pytest.mark.parametrize("columns", [2, 3])
def test_columns_are_balanced(book, columns):
    found = book(f"{{columns: {columns}, margin: 15, gap: 0, title: none}}", "HHH " * 500)
    bottoms = {int((word.left - 15) // (180 / columns)): word.bottom for word in found.find("HHH")}
    assert len(found) == 1 and len(bottoms) == columns
    assert abs(bottoms[0] - bottoms[columns - 1]) < 40  # The last also has the credits.


def test_a_right_to_left_book_starts_at_the_right(book):
    rules = "First " + WORDS * 100 + "Last"
    found = book("{columns: 2, title: none}", rules, more="language: he\nlocalize: yes", strict=False)
    assert found.find("First")[0].left > 105 > found.find("Last")[0].right


def test_a_wide_table_spans_by_itself_and_a_narrow_one_does_not(book):
    wide = "| " + " | ".join(f"Heading{n}" for n in range(8)) + " |\n" + "|-" * 8 + "|\n"
    found = book(
        "{columns: 2, title: none}", f"{WORDS * 30}\n\n{wide}\n| Left | Right |\n|-|-|\n\n{WORDS * 30}"
    )
    (first,), (last,) = found.find("Heading0"), found.find("Heading7")
    assert first.left < 30 and last.right > 170 and first.top == pytest.approx(last.top, abs=0.3)
    assert found.find("Right")[0].right < 105


def test_chapters_may_start_a_page(book):
    found = book("{chapters: page, title: none}", "# One\n\nA\n\n# Two\n\nB")
    assert found.bookmarks == [("One", 1), ("Two", 2), ("Credits", 3)]


@pytest.mark.parametrize(("tall", "page", "least"), [(120, 1, 84), (190, 2, 189)])
def test_a_figure_shrinks_a_little_or_else_moves(book, tall, page, least):
    figure = f"{{{{ figure('plate', size='100mm x {tall}mm') }}}}"
    found = book("{title: none}", f"{'Line<br>' * 29}End\n\n{figure}\n\nAfter {WORDS * 150}")
    _, top, _, bottom = found.areas(page, RED, 50)
    assert least <= bottom - top < tall + 1 and bottom < 274
    assert found.find("After")[0].page == 3 - page


@pytest.mark.parametrize("side", ["left", "right"])
def test_text_runs_beside_a_picture_and_widens_below_it(book, side):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99"><path d="M0 0h99v99H0z" fill="red"/></svg>'
    found = book("{title: none}", f"![](p.svg){{width=40mm float={side}}}\n\n{'HHH ' * 300}", {"p.svg": svg})
    left, top, right, bottom = found.areas(1, RED, 100)
    assert (left if side == "left" else 210 - right) == pytest.approx(23, abs=0.5)
    beside = [word for word in found.find("HHH") if word.top < bottom]
    assert beside[0].top < top + 3 and all(word.left > right + 3 or word.right < left - 3 for word in beside)
    assert any(left < word.x < right for word in found.find("HHH"))


def test_each_footnote_is_at_the_foot_of_the_column_that_cites_it(book):
    rules = "".join(f"{WORDS * 25} Cite{n} [^{n}]\n\n[^{n}]: Note{n} is short.\n\n" for n in range(16))
    found = book("{columns: 2, title: none, size: a5, margin: 15}", rules)
    for n in range(16):
        (cite,), (note,) = found.find(f"Cite{n}"), found.find(f"Note{n}")
        assert (cite.page, cite.left < 74) == (note.page, note.left < 74) and note.top > max(cite.bottom, 170)


def test_a_footnote_longer_than_a_page_runs_on(book):
    found = book("{size: a6, title: none}", f"Cite[^a] it.\n\nMore.\n\n[^a]: {'note ' * 900}")
    assert found.text.count("note") == 900 and len(found) > 2
    assert max(word.bottom for word in found.find("note")) < 131


def test_the_pages_layout_reads_the_page(book):
    text = "{{ page.kind }}/{{ page.number }}/{{ page.total }}/{{ page.side }}/{{ page.chapter }}/"
    settings = f'{{size: a5, layout: [{{rect: "#ffe0a0"}}, {{text: "{text}", x: 10, bottom: 5, height: 6}}]}}'
    rules = f"# One\n\n{WORDS * 250}\n\n# Two\n\nEnd."
    found = book(settings, rules)
    assert [page.split()[0] for page in found.painted] == [
        "title/1/3/right//",
        "text/2/3/left/One/",
        "text/3/3/right/Two/",
    ]
    assert found.color_at(2, 3, 3) == (255, 224, 160) and "Demo" not in found.pages[1]
    pale = book(settings, rules, low_ink=True)
    assert pale.color_at(2, 3, 3) == (255, 255, 255) and "text/2/3" in pale.pages[1]


def test_a_head_has_the_contents_above_the_text(book):
    rules = f"# One\n\n{WORDS * 350}\n\n# Two\n\nEnd."
    assert book("{title: head}", rules).painted[0].startswith("Demo Rulebook One 1 Two 2 Credits 2 One Words")
    assert book("{title: head, contents: no}", rules).painted[0].startswith("Demo Rulebook One Words")


def test_the_summary_is_the_last_page_and_the_back_of_a_booklet(book):
    files, rules = {"sum.md": "# Glance\n\nSee [](#one)."}, "# One\n\nA\n\n# Two\n\nB"
    found = book("{summary: sum.md}", rules, files)
    assert found.pages_with("Nobody") == [2] and found.bookmarks[-1] == ("Glance", 3)
    assert "See One (p. 2)" in found.pages[2]
    folded = book("{summary: sum.md, size: a5}", rules, files, booklet=True)
    assert len(folded) == 2 and folded.size() == pytest.approx((297, 210), abs=0.01)
    assert "Glance 4" in folded.pages[0] and folded.find("See", 1)[0].right < 148


def test_a_small_booklet_meets_at_the_fold_at_its_true_size(book):
    found = book('{size: 100mm, layout: [{rect: "#ffe0a0"}], title: none}', "Text", booklet=True)
    assert found.areas(1, (255, 224, 160), 100) == pytest.approx((148.5, 55, 248.5, 155), abs=0.6)


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ("{columns: 4}", "wrong-type"),
        ("{size: 10mm}", "wrong-type"),
        ("{margin: -3}", "wrong-type"),
        ("{margin: 1 2 3 4 5}", "wrong-type"),
        ("{margin: 100}", "overflow"),
        ("{size: a6, columns: 3}", "overflow"),
        ("{colums: 2}", "unknown-key"),
        ("{summary: gone.md}", "missing-file"),
    ],
)
def test_a_wrong_setting_is_told_at_its_line(faults, settings, code):
    (found,) = faults(game(settings), {"rules.md": "Text"})
    assert (found.code, found.line) == (code, 6) and found.hint
