"""Expressions and pnp: work wherever the docs say that they do, and one fault hides no other."""

import pytest
from samples import picture

import pnp

ROWS = "name,set\nA,base\nB,promo\nC,base\n"


def names(folder):
    return [item.name for item in pnp.load(folder).components[0].items]


@pytest.mark.parametrize("items", ["c.csv", "[{name: A}, {name: B, set: promo}, {name: C, pnp: {id: c}}]"])
def test_defaults_can_hold_an_if(game, items):
    text = (
        f"components: {{c: {{kind: card, items: {items}, defaults: {{pnp: {{if: item.set != 'promo'}}}}}}}}"
    )
    assert names(game(text, {"c.csv": ROWS})) == ["A", "C"]


def test_defaults_can_hold_a_loop_and_an_item_overrides_it(game):
    folder = game("""
        components:
          c:
            kind: card
            defaults: {pnp: {for: "n in [1, 2]"}}
            items: [{name: "A{{ n }}"}, {name: "B{{ n }}", pnp: {for: "n in [3]"}}]
    """)
    assert names(folder) == ["A1", "A2", "B3"]


def test_a_fault_in_defaults_is_told_once_at_its_line(faults):
    (found,) = faults(
        "components:\n  c:\n    kind: card\n    items: c.csv\n    defaults: {pnp: {if: nope}}",
        {"c.csv": ROWS},
    )
    assert (found.file, found.line, found.code) == ("game.yaml", 7, "undefined")


def test_back_and_layout_may_differ_by_row(build):
    built = build(
        """
        layouts: {base: [{text: Plain, align: center}], promo: [{text: Shiny, align: center}]}
        components: {c: {kind: card, items: c.csv, layout: "{{ item.set }}", back: "{{ item.set }}.png"}}
        """,
        {"c.csv": ROWS, "base.png": picture("red", (750, 1050)), "promo.png": picture("lime", (750, 1050))},
    )
    assert (built.kit.text.count("Plain"), built.kit.text.count("Shiny")) == (2, 1)
    assert built.kit.areas(len(built.kit), (255, 0, 0)) and built.kit.areas(len(built.kit), (0, 255, 0))


def test_a_missing_layout_is_told_at_the_row_that_names_it(faults):
    text = 'layouts: {base: [{rect: red}]}\ncomponents: {c: {kind: card, items: c.csv, layout: "{{ item.set }}"}}'
    (found,) = faults(text, {"c.csv": ROWS})
    assert (found.code, found.file, found.line) == ("missing-layout", "c.csv", 3)


def test_columns_and_documents_take_expressions(build):
    built = build(
        """
        values: {lang: de}
        layouts: {cover-de: [{text: Umschlag, align: center}]}
        documents: {rulebook: "rules-{{ values.lang }}.md", cover: "cover-{{ values.lang }}"}
        components: {c: {kind: card, items: c.csv, columns: {name: "{{ values.lang }}"}}}
        """,
        {"c.csv": "en,de\nDog,Hund\n", "rules-de.md": "Regeln gelten."},
    )
    assert built.items("c")[0]["name"] == "Hund"
    assert "Regeln gelten" in built.rulebook.text and "Umschlag" in built.kit.text


@pytest.mark.parametrize("broken", ["if: nope", "for: n in nope"])
def test_a_broken_if_or_for_hides_no_other_fault_and_adds_none(faults, broken):
    found = faults(f"""
        components:
          c:
            kind: card
            items:
              - {{name: A, pnp: {{{broken}}}}}
              - {{name: B, count: many}}
              - {{name: C, art: gone.png}}
              - {{name: D, pnp: {{{broken}}}}}
        checks: [{{expect: c.count == 4}}]
    """)
    assert sorted(fault.line for fault in found) == [7, 8, 9, 10]


def test_a_box_for_a_broken_deck_adds_no_fault(faults):
    text = "components: {deck: {kind: card, items: c.yaml}, box: {kind: box, holds: deck, items: [Box]}}"
    assert [found.file for found in faults(text, {"c.yaml": "- {name: A\n- name: B"})] == ["c.yaml"]
    assert (
        "there is no deck 'dek'"
        in faults(text.replace("holds: deck", "holds: dek"), {"c.yaml": "- A"})[0].message
    )


def test_an_empty_yaml_list_is_not_taken_for_a_game(tmp_path):
    (tmp_path / "cards.yaml").write_text("")
    (found,) = [fault for fault in pnp.check(tmp_path / "cards.yaml").diagnostics if fault.severity != "note"]
    assert "a game needs" not in found.message


def test_a_cost_of_many_words_prints_as_a_field(build):
    cost = "Nanotechnology, Quantum Computers, Universal Translator, Clinical Immortality"
    assert (
        f"Cost: {cost}"
        in build(f"components: {{c: {{kind: card, items: [{{name: A, cost: '{cost}'}}]}}}}").kit.text
    )
