"""The editor's Stats tab."""

GAME = "components:\n  cards: {kind: card, items: cards.csv}"
ROWS = "Name,Count,Type,Cost,Attack\n<b>Ogre</b>,3,Hero,9,2\n" + "".join(
    f"Card {n},1,Unit,{1 + n % 4},{n % 4}\n" for n in range(12)
)


def test_the_tab_shows_the_figures_and_follows_choices_and_saves(edit, page, expect):
    folder = edit(GAME, {"cards.csv": ROWS}, tab="Stats")

    def figure(title):
        return page.locator(".stats-report figure").filter(has=page.get_by_text(title, exact=True))

    expect(figure("Most over-costed").locator("td").first).to_have_text("<b>Ogre</b>")
    expect(figure("Type by Cost").locator("tbody tr").first.locator("td")).to_have_text(
        ["Unit", "3", "3", "3", "3", "·", "12"]
    )
    types = page.locator(".stats-bars")
    unit, hero = (bar.bounding_box()["width"] for bar in types.locator("i").all())
    assert round(unit / hero, 1) == 4
    (folder / "cards.csv").write_text(ROWS.replace(",3,Hero", ",5,Hero"))
    expect(types.locator("b")).to_have_text(["12", "5"])
    page.get_by_label("by", exact=True).select_option("attack")
    expect(figure("Type by Attack")).to_be_visible()
    for where, shown in (("item.atack > 1", "Did you mean 'attack'?"), ("item.attack > 2", "too small")):
        page.get_by_label("Where").fill(where)
        page.keyboard.press("Enter")
        expect(page.locator(".stats-report")).to_contain_text(shown)
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("[document.documentElement, workspace].map((part) => part.scrollWidth)") == [
        390,
        390,
    ]
