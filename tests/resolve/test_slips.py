"""Slips that must be told, and ordinary data that must not be taken for one."""

import pickle
from pathlib import Path

import pytest
from samples import picture

import pnp

CARD = "components:\n  c: {kind: card, items: [{name: Ace, text: %s}]}\n"
DIE = "{kind: die, items: [{name: Red, faces: [%d]}]}"


@pytest.mark.parametrize(
    ("text", "code", "hint"),
    [
        (CARD % "'{{ values.items }}'", "undefined", "none of that name"),
        ("formulas: {f(n): n}\n" + CARD % "'Pay {{ f }}.'", "undefined", "brackets"),
        (CARD % "x" + "checks: [{expect: values.keys}]", "undefined", "brackets"),
        (CARD % "x" + "checks: [{expect: 1 > 2, known: no}]", "check-failed", "1 > 2"),
        (CARD % "'{{ item.name | truncate(2) }}'", "expression", "helper"),
        (CARD % "'{{ 2 ** 15000 }}'", "limit", "slip"),
        ("players: 2-4\n" + CARD % "'{{ 2 * game.players }}'", "wrong-type", "max_players"),
        (CARD % "\"{{ odds('2d6 >= 7', 1) }}\"", "unknown-die", "--at-least"),
        (CARD % "':sun:'", "unknown-icon", "sun_with_face"),
        (
            CARD % "\"{{ odds('Red', 1) }}\"" + f"  a: {DIE % 1}\n  b: {DIE % 2}",
            "unknown-die",
            "name of its own",
        ),
        ("components:\n  d: {kind: die, back: yes, items: [{faces: [1]}]}", "unknown-key", "card"),
        ("components:\n  c: {kind: card, holds: c, items: [A]}", "unknown-key", "box"),
        (
            "components:\n  c: {kind: card, items: [A], layout: [{text: A, font_size: 9}]}",
            "unknown-key",
            "'size'",
        ),
        ("components:\n  c: {kind: card, items: a.csv, columns: {count: # of copies}}", "yaml", "quotes"),
    ],
)
def test_a_slip_is_told_with_a_hint_that_mends_it(faults, text, code, hint):
    (fault,) = faults(text)
    assert fault.code == code and hint in fault.hint


@pytest.mark.parametrize(
    "text",
    [
        "components:\n  components: {kind: card, items: [A]}\n  namespace: {kind: card, items: [B]}\nchecks: [{expect: namespace.count == components.count}]",
        "components:\n  c: {kind: card, items: [{name: A, type: Sale 20% off}]}\n  t: {kind: token, items: [50% off]}",
        "components:\n  c: {kind: card, back: No, size: A5, items: [A]}",
        "components:\n  c: {kind: card, items: [{name: A, cost: 1}, {name: B, count: '{{ 0 }}'}]}\nchecks: [{each: c, expect: item.cost}]",
        "components:\xa0\n\xa0\xa0c:\n    kind:\xa0card\n    items:\n    -\xa0A",
    ],
)
def test_ordinary_data_is_no_slip(faults, text):
    assert faults(text) == []


def test_a_picture_serves_as_a_layout(build):
    kit = build("components:\n  c: {kind: card, back: b.png, items: [A]}", {"b.png": picture("lime")}).kit
    assert kit.areas(4, (0, 255, 0))


def test_a_cell_in_the_rules_keeps_light_markup_and_no_more(build):
    cell = "# of cards: _x_ ![p](no.png) <b> **bold** 1. a|b"
    files = {
        "c.csv": f"name,text,Weight (kg)\nA,{cell},2",
        "rules.md": "{{ c.A.text }}\n\n{{ table(c, 'weight_kg') }}",
    }
    book = build("components: {c: {kind: card, items: c.csv}}", files).rulebook
    assert cell.replace("**", "") in book.pages[1] and "Weight (kg)" in book.pages[1]
    assert "Bold" in book.find("bold")[0].font


def test_ids_of_nameless_cards_survive_sorting():
    rows, ids = ["1,5", "2,6", "3,7"], []
    for order in (rows, rows[::-1]):
        Path("c.csv").write_text("\n".join(["Power,Speed", *order]))
        ids.append({item.fields["power"]: item.id for item in pnp.load("c.csv").components[0].items})
    assert ids[0] == ids[1]


def test_one_allowed_folder_allows_no_other(faults, tmp_path):
    (tmp_path / "a.png").write_bytes(picture("red"))
    found = faults("components:\n  c: {kind: card, items: [{art: ../a.png}]}", allow=str(tmp_path / "other"))
    assert [fault.code for fault in found] == ["outside-folder"]


def test_a_game_error_crosses_processes(game):
    with pytest.raises(pnp.GameError) as raised:
        pnp.load(game(CARD % "'{{ nope }}'"))
    assert pickle.loads(pickle.dumps(raised.value)).diagnostics == raised.value.diagnostics


@pytest.mark.parametrize("kind", ["PNG", "BMP", "TIFF"])
@pytest.mark.parametrize("link", ["my%20pic.dat", "URI"])
def test_an_svg_links_a_picture_as_inkscape_writes_it(build, tmp_path, kind, link):
    link = link.replace("URI", (tmp_path / "demo/my pic.dat").as_uri())
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="8" height="6"><color-profile href="x.icc"/><image href="{link}" width="8" height="6"/></svg>'
    files = {"a.svg": svg, "my pic.dat": picture("lime", kind=kind)}
    assert build("components:\n  c: {kind: card, items: [{art: a.svg}]}", files).kit.areas(2, (0, 255, 0))


def test_what_only_inkscape_draws_is_refused(faults):
    svg = '<svg width="8" height="6"><flowRoot><flowPara>Hi</flowPara></flowRoot></svg>'
    (fault,) = faults("components:\n  c: {kind: card, items: [{art: a.svg}]}", {"a.svg": svg})
    assert "flowed text" in fault.message
