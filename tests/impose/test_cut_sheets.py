import pytest

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}


def deck(count, size="poker", back=True, kind="card", more=""):
    """Cards that say (F7) and (B7) at their centres."""
    side = "[{rect: '#ffcc00'}, {text: '(%s{{ item.name }})', align: center}]"
    items = f"[{{name: '{{{{ n }}}}', pnp: {{for: 'n in range({count})'}}}}]"
    return f"components:\n  cards: {{kind: {kind}, size: {size}, {more}layout: {side % 'F'}, back: {side % 'B' if back else 'no'}, items: {items}}}"


@pytest.mark.parametrize("paper", PAPERS)
def test_nine_poker_cards_of_true_size_fill_a_page(build, paper):
    layout = "[{rect: \"{{ 'red' if item.name == 4 else 'blue' }}\"}]"
    items = "[{name: '{{ n }}', pnp: {for: n in range(9)}}]"
    kit = build(f"components:\n  cards: {{kind: card, layout: {layout}, items: {items}}}", paper=paper).kit
    assert len(kit) == 2 and kit.size(2) == pytest.approx(PAPERS[paper], abs=0.01)
    left, top, right, bottom = kit.areas(2, (255, 0, 0), dpi=508)
    assert (right - left, bottom - top) == pytest.approx((63.5, 88.9), abs=0.1)
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx(
        [side / 2 for side in PAPERS[paper]], abs=0.1
    )
    assert kit.areas(2, (0, 0, 255))[0] == pytest.approx(left - 63.5 - 2, abs=0.2)
    assert "Demo · Cards · one-sided · page 2 of 2" in kit.pages[1]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    ("size", "count"), [("poker", 11), ("poker landscape", 10), ("tarot", 5), ("mini", 20)]
)
def test_each_back_lies_behind_its_front(build, paper, size, count):
    kit = build(deck(count, size), paper=paper).kit
    width, height = PAPERS[paper]
    for n in range(count):
        (front,), (back,) = kit.find(f"(F{n})"), kit.find(f"(B{n})")
        assert front.page % 2 == 1 and back.page == front.page + 1
        assert (back.x, back.y) == pytest.approx((width - front.x, front.y), abs=0.4)
        assert (front.angle + back.angle) % 360 == 0
    for page in range(1, len(kit) + 1):
        left, top, right, bottom = kit.ink(page)
        assert min(left, top, width - right, height - bottom) >= 4.85  # Within a pixel of 5 mm.


def test_pieces_turn_where_more_fit(build):
    kit = build(deck(9, "poker landscape", back=False)).kit
    assert len(kit) == 2 and kit.find("(F8)")[0].angle == 90


def test_small_components_share_a_page_and_each_has_a_bookmark(build):
    kit = build(
        "components:\n  a: {kind: token, items: [X]}\n  b: {kind: token, size: 30, items: [Y]}\n  c: {kind: sheet, items: [Z]}"
    ).kit
    assert kit.bookmarks == [("Cover", 1), ("C", 2), ("A", 3), ("B", 3)]
    assert "2 Plain paper, one side" in kit.pages[0] and "3 Card stock, one side" in kit.pages[0]


def test_backs_by_default_by_request_and_dropped(build):
    plain = "components:\n  cards: {kind: card, items: [A, B]}"
    assert len(build(plain).kit) == 2
    assert len(build(plain, backs="duplex").kit.find("Cards", 4)) == 3  # Two backs and the footer.
    with pytest.raises(Exception, match="backs-dropped"):
        build(deck(2), backs="none")
    assert len(build(deck(1), backs="none").kit) == 2


def test_the_ruler_is_true(build):
    kit = build(deck(1)).kit
    assert kit.find("90", 1)[0].x - kit.find("10", 1)[0].x == pytest.approx(80, abs=0.2)
    assert b"/PrintScaling /None" in kit.data


@pytest.mark.parametrize("paper", PAPERS)
def test_tiles_cover_a_large_board_with_overlap(build, paper):
    cells = "[{grid: [{text: 'c{{ n }}', align: center, size: 6.5, for: n in range(40 * 30)}], columns: 40}]"
    seams = "print: {seams: {x: 195, y: 145}}"
    kit = build(
        f"components:\n  map: {{kind: board, size: 400 x 300, {seams}, layout: {cells}, items: [M]}}",
        paper=paper,
    ).kit
    assert [page for label in ("A1", "A2", "B1", "B2") for page in kit.pages_with(f"{label} ·")] == [
        2,
        3,
        4,
        5,
    ]
    # Each tile is 205 x 155, so the four overlap by 10; on the page they lie turned, with 2 mm of bleed.
    for page, corner in zip((2, 3, 4, 5), ("c0", "c39", "c1160", "c1199"), strict=True):
        (found,), (width, height) = kit.find(corner, page), PAPERS[paper]
        assert (abs(found.x - width / 2), abs(found.y - (height - 16) / 2)) == pytest.approx(
            (77.5 - 5, 102.5 - 5), abs=0.4
        )


@pytest.mark.parametrize(("size", "fitting"), [("page", 12), ("400 x 300", 3)])
def test_too_many_pages_are_refused(faults, monkeypatch, size, fitting):
    monkeypatch.setattr("pnp.model.limits.PAGES", 12)
    boards = "components:\n  map: {kind: board, size: %s, items: [{name: M, count: %d}]}"
    assert not faults(boards % (size, fitting))
    assert [found.code for found in faults(boards % (size, fitting + 1))] == ["limit"]
