import io

import pytest
from PIL import Image


def png():
    data = io.BytesIO()
    Image.new("RGB", (900, 700), "red").save(data, "PNG")
    return data.getvalue()


def with_art(name):
    return f"components:\n  cards: {{kind: card, items: [{{name: A, art: '{name}'}}]}}"


@pytest.mark.parametrize("name", ["Art/My Pic.png", "art\\my pic.PNG", "./Art/../Art/My Pic.png"])
def test_paths_are_found_with_either_slash_and_case(build, name):
    assert build(with_art(name), {"Art/My Pic.png": png()}).kit.areas(2, (255, 0, 0))


def test_nothing_outside_the_folder_is_read_unless_allowed(faults, tmp_path):
    (tmp_path / "other").mkdir()
    (tmp_path / "other/a.png").write_bytes(png())
    linked = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="../other/a.png"/></svg>'
    for name in ["../other/a.png", (tmp_path / "other/a.png").as_posix(), "linked.svg"]:
        assert [found.code for found in faults(with_art(name), {"linked.svg": linked})] == ["outside-folder"]
        assert faults(with_art(name), allow=[tmp_path / "other"]) == []


def test_a_link_cannot_lead_outside(faults, game, tmp_path):
    (tmp_path / "a.png").write_bytes(png())
    try:
        (game("") / "a.png").symlink_to(tmp_path / "a.png")
    except OSError:
        pytest.skip("this account cannot make links")
    assert [found.code for found in faults(with_art("a.png"))] == ["outside-folder"]


@pytest.mark.parametrize(
    ("name", "data"),
    [("a.png", b"text"), ("a.png", png()[:900]), ("a.svg", b"<svg"), ("a.svg", b"<svg/>")],
    ids=range(4),
)
def test_damaged_pictures_name_the_item(faults, name, data):
    (found,) = faults(with_art(name), {name: data})
    assert (found.code, found.line) == ("bad-picture", 4)
    assert found.message.startswith("A's art")
