"""One cause gives one diagnostic, at the place to fix it, with the number of items that it touches."""

import pytest

ROWS = "name,text,art\n" + "".join(
    f"Card {n},Gain {n} :gould: {'now ' * 40},art/{n}.png\n" for n in range(59)
)
GAME = "components:\n  c:\n    kind: card\n    items: c.csv\n    %s\n"


@pytest.mark.parametrize(
    ("keys", "code", "file", "line"),
    [
        ('layout: [{text: "{{ item.name }}"}]', "safe-area", "game.yaml", 7),
        ('layout: [{text: "{{ item.name }}", inset: 5, size: 5}]', "small-text", "game.yaml", 7),
        ('layout: [{text: "{{ item.name }}", inset: 5, color: white}]', "low-contrast", "game.yaml", 7),
        ('layout: [{text: "{{ item.text }}", x: 5, y: 5, side: 9}]', "overflow", "game.yaml", 7),
        ('layout: [{text: "{{ item.nmae }}"}]', "undefined", "game.yaml", 7),
        ('defaults: {flavor: "{{ item.nmae }}"}', "undefined", "game.yaml", 7),
        ("note: x", "missing-file", "c.csv", 2),
        ("note: x", "unknown-icon", "c.csv", 2),
    ],
)
def test_many_items_with_one_cause(faults, keys, code, file, line):
    (found,) = [found for found in faults(GAME % keys, {"c.csv": ROWS}) if found.code == code]
    assert (found.file, found.line) == (file, line) and "59 items" in found.message


def test_a_few_long_texts_each_have_their_row(faults):
    rows = "name,text\nA,Short\n" + "".join(f"{name},{'word ' * 900}\n" for name in "BC")
    assert [(f.code, f.line) for f in faults(GAME % "note: x", {"c.csv": rows})] == [
        ("overflow", 3),
        ("overflow", 4),
    ]
