"""Nobody else gets in, and no request costs a traceback: the `serve` fixture holds the terminal empty."""

import json
import sys
from pathlib import Path

import pytest
from browsing import call, own_headers, request

from pnp.model import limits
from pnp.web.actions import ACTIONS

GAME = "components:\n  cards: {kind: card, items: [Ace], layout: [{text: Hi, inset: 9}]}\n"
SAVE = {"action": "save_text", "file": "rules.md", "text": "Mine now."}


def test_a_write_needs_the_secret_the_host_and_the_origin(game, serve):
    folder = game(GAME)
    address = serve("edit", folder)
    own = own_headers(address)
    for headers in (
        {"Origin": own["Origin"]},
        {"X-Pnp-Key": own["X-Pnp-Key"]},
        {**own, "X-Pnp-Key": own["X-Pnp-Key"][:-1]},
        {**own, "X-Pnp-Key": "é"},
        {**own, "Origin": "http://games.invalid"},
        {**own, "Origin": "null"},
        {**own, "Host": "games.invalid", "Origin": "http://games.invalid"},
    ):
        assert request(address, "/api/action", headers, json.dumps(SAVE))[0] == 403
    assert request(address, "/api/text?file=game.yaml")[0] == 403
    assert not (folder / "rules.md").exists()
    assert call(address, "action", SAVE)[0] == 200
    assert (folder / "rules.md").read_text() == "Mine now.\n"
    assert own["X-Pnp-Key"] != own_headers(serve("edit", folder))["X-Pnp-Key"]


@pytest.mark.skipif(sys.platform == "win32", reason="makes symbolic links")
def test_only_game_files_inside_the_folder_are_reached(game, serve, tmp_path):
    folder, outside = game(GAME), tmp_path / "outside.md"
    outside.write_text("Private.")
    (folder / "link.md").symlink_to(outside)
    (folder / "up").symlink_to(tmp_path)
    address = serve("edit", folder)
    for name in (
        "../outside.md",
        str(outside),
        "link.md",
        "up/outside.md",
        ".git/config.txt",
        "run.py",
        "a\0.md",
    ):
        assert call(address, "action", {**SAVE, "file": name})[0] in (400, 403)
        assert (
            b"Private"
            not in request(address, f"/api/text?file={name.replace(chr(0), '%00')}", own_headers(address))[1]
        )
    assert outside.read_text() == "Private."
    assert sorted(path.name for path in folder.iterdir()) == ["game.yaml", "link.md", "up"]


def test_an_upload_is_a_picture_within_the_limit(game, serve):
    folder = game(GAME)
    address = serve("edit", folder)
    for content, status in ((b"#!/bin/sh", 400), (bytes(limits.EDITED_BYTES), 413)):
        assert (
            request(address, "/api/picture", own_headers(address), b'{"name": "a.png"}\n' + content)[0]
            == status
        )
    assert not (folder / "art").exists()


def test_a_copy_goes_only_beside_the_folder_that_was_offered(serve):
    address = serve("edit", "eclips")
    assert call(address, "action", SAVE)[0] == 400
    for name in ("../elsewhere", "/tmp/elsewhere", "a/b", "..", ""):
        assert call(address, "start", {"name": name})[0] == 400
    assert list(Path.cwd().iterdir()) == []


def test_output_is_served_only_with_its_token(game, serve):
    address = serve("edit", game(GAME))
    token = call(address, "run", {"target": "kit"})[1]["token"]
    while call(address, "run")[1]["is_running"]:
        pass
    assert request(address, f"/output/{token}/demo-kit.pdf")[1].startswith(b"%PDF")
    for path in (
        "/output/guess/demo-kit.pdf",
        f"/output/{token}/../../demo/game.yaml",
        f"/output/{token}/.pnp/lock",
    ):
        assert request(address, path)[0] == 404


def test_a_wrong_request_gets_a_message(game, serve):
    address = serve("edit", game(GAME))
    layout = ["components", "cards", "layout"]
    sound = {
        **{
            "component": "cards",
            "item": "cards/ace",
            "side": 0,
            "file": "game.yaml",
            "kind": "group",
            "key": "name",
        },
        **{
            "path": [*layout, 0],
            "list": layout,
            "index": 0,
            "indexes": [0],
            "row": 0,
            "rows": [0],
            "name": "x",
        },
        **{"room": [0, 0, 9, 9], "old": [0, 0, 9, 9], "new": [1, 1, 5, 5], "flow": "free", "title": "x"},
    }
    for body in (
        b"",
        b"[",
        b"[]",
        b"\xff",
        b'{"action": 1}',
        b'{"action": "save_text", "file": "\\ud800.md"}',
    ):
        assert request(address, "/api/action", own_headers(address), body)[0] in (400, 403)
    for action in ACTIONS.keys() - {"save_text"}:
        for wrong in (
            {},
            {"path": [99], "list": [99, "x"], "index": 99, "indexes": [99], "row": 99, "rows": [99]},
            {"path": ["name", 0], "list": ["name"], "side": 9},
        ):
            status, answer = call(address, "action", {"action": action, **sound, **wrong})
            assert status == 200 or answer["message"]
            if status == 200 and answer["after"]:
                assert call(address, "action", {"action": "undo"})[0] == 200
