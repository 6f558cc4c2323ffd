"""The route-building starter in the Layout tab, in a browser."""

import shutil
from pathlib import Path

import pytest
from browsing import eventually, on_piece, turn_to, type_into

STARTER = Path(__file__).parents[2] / "templates" / "starters" / "routes"


def test_a_route_and_a_qr_code_can_be_selected_and_changed(tmp_path, serve, page, expect):
    folder = shutil.copytree(STARTER, tmp_path / "routes")
    layout = folder / "layouts" / "map.yaml"
    page.goto(serve("edit", folder))
    turn_to(page, "Layout")
    page.wait_for_selector("[role=treeitem]")
    selected = page.locator('[role=treeitem][aria-selected="true"]')
    for point, kind, key, value in (
        ((235, 168), "qr", "side", "19"),
        ((118, 23), "network", "place_size", "12"),
    ):
        expect(page.locator(".stage img")).to_be_visible()
        page.mouse.click(*on_piece(page, *point))
        expect(selected).to_contain_text(kind)
        type_into(page, key, value)
        eventually(lambda text=f"{key}: {value}": text in layout.read_text("utf-8"), True)


@pytest.mark.parametrize(("component", "point"), [("dials", (90, 42)), ("dividers", (35, 38))])
def test_the_name_on_a_dial_or_divider_can_be_selected_and_changed(
    tmp_path, serve, page, expect, component, point
):
    folder = shutil.copytree(STARTER, tmp_path / "routes")
    page.goto(serve("edit", folder))
    turn_to(page, "Layout")
    page.wait_for_selector("[role=treeitem]")
    page.locator(f"select:has(option[value={component}])").select_option(component)
    expect(page.get_by_role("treeitem").filter(has_text="words")).to_be_visible()
    expect(page.get_by_role("button", name="Longest text")).to_be_visible()

    def clicked():
        page.mouse.click(*on_piece(page, *point))
        return page.locator('[role=treeitem][aria-selected="true"]').all_text_contents()

    eventually(clicked, ["text‹name›"])
    type_into(page, "tracking", "0.03")
    eventually(
        lambda: any("tracking: 0.03" in file.read_text("utf-8") for file in folder.rglob("*.yaml")), True
    )
