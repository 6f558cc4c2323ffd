"""The rules of style that no linter holds."""

import re
from collections import Counter
from pathlib import Path

import pnp

SOURCES = {path: path.read_text(encoding="utf-8") for path in Path(pnp.__file__).parent.rglob("*.py")}


def test_no_two_classes_share_a_name():
    names = Counter(
        name for text in SOURCES.values() for name in re.findall(r"^class (\w+)", text, re.MULTILINE)
    )
    # Programs rely on the names of the API's views, which are those of the engine's types.
    assert {name for name, count in names.items() if count > 1} == {"Component", "Game", "Item"}


def test_no_file_has_over_400_lines():
    assert [path.name for path, text in SOURCES.items() if text.count("\n") > 400] == []
