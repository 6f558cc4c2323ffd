"""Reads a Tabletop Simulator save, and the files that it names."""

import json
from pathlib import Path
from urllib.request import url2pathname

from readback import opened


def everything(objects):
    for thing in objects:
        yield thing
        yield from everything(thing.get("ContainedObjects", ()))


def named(save, *kinds):
    return [thing for thing in everything(save["ObjectStates"]) if thing["Name"] in kinds]


def local(address):
    assert address.startswith("file:///")
    return Path(url2pathname(address.removeprefix("file:")))


def asset(address):
    return opened(local(address))


def own_pictures(cli, game, dpi):
    assert cli("export", "images", game, "--out", "own", "--dpi", dpi, "--no-sheets").exit_code == 0
    items = json.loads(Path("own/images/index.json").read_text())["items"]
    return {
        item["name"]: [Path("own/images", name) for name in [*item["faces"], item["back"]] if name]
        for item in items
    }
