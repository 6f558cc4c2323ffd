"""pnp list: the games that can be built by name."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pnp.model.diagnostics import Report
from pnp.project.locate import known_games
from pnp.read.catalogs import translated_languages
from pnp.read.decoding import read_text
from pnp.read.folder import Folder
from pnp.read.yaml_text import parse_yaml


class ListedGame(NamedTuple):
    id: str
    name: str
    players: str
    tagline: str
    translations: list[str]


def list_games() -> Iterator[ListedGame]:
    for id, file in known_games().items():
        keys, report = {}, Report()
        translations: list[str] = []
        with report.catching(None):
            root = parse_yaml(read_text(Folder(file.parent).read(file), file.name, report), report)
            keys = root.value if isinstance(root.value, dict) else {}
            translations = translated_languages(Folder(file.parent))
        texts = {
            key: " ".join(node.value.split()) for key, node in keys.items() if isinstance(node.value, str)
        }
        name = texts.get("name", "(cannot be read)")
        yield ListedGame(id, name, texts.get("players", ""), texts.get("tagline", ""), translations)
