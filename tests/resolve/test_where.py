"""A component's `where:`."""

import pytest

CARDS = "name,set,cost,count\nRanger,base,2,3\nJester,promo,9,5\nSmith,,4,1\n"


def heroes(where):
    return f"""
    components:
      heroes:
        kind: card
        where: {where}
        items: heroes.csv
        layout: [{{text: "{{{{ item.name }}}} {{{{ item.cost }}}} of {{{{ heroes | length }}}}, {{{{ component.count }}}}", inset: 5}}]
    """


def test_only_the_kept_items_print_or_count(build):
    built = build(heroes("item.set != 'promo'"), {"heroes.csv": CARDS})
    assert [item["name"] for item in built.items("heroes")] == ["Ranger", "Smith"]
    assert "Smith 4 of 2, 4" in built.kit.text and "Jester" not in built.kit.text


def test_it_may_read_values_and_stand_in_braces(build):
    text = heroes('"{{ item.cost <= values.most and item.set != 0 }}"') + "values: {most: 2}\n"
    assert build(text, {"heroes.csv": CARDS}).count("heroes") == 3


@pytest.mark.parametrize(
    ("where", "code", "hint"),
    [
        ("item.sett != 'promo'", "undefined", "set"),
        ("cost > 2", "undefined", "item.cost"),
        ("item.set = 'promo'", "expression", "=="),
        ("[a, b]", "wrong-type", "where: item.set"),
        ("item.cost > heroes | length", "cycle", ""),
    ],
)
def test_a_slip_is_one_error_on_its_line(faults, where, code, hint):
    (found,) = faults(heroes(where), {"heroes.csv": CARDS})
    assert (found.severity, found.code, found.file, found.line) == ("error", code, "game.yaml", 6)
    assert found.hint and hint in found.hint


def test_keeping_nothing_is_said(faults):
    found = faults(heroes("item.set == 'Base game'"), {"heroes.csv": CARDS})
    assert any(each.code == "empty" and "where:" in each.hint for each in found)
