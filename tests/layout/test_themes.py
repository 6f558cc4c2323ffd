"""The six themes, and the keys that keep them short."""

from pathlib import Path

import pytest
from readback import Built

import pnp
from pnp.model.length import SIZES

THEMES = ("fantasy", "scifi", "resource", "party", "full-art", "playing")
LIST = (
    "name,type,cost,icon,text,flavor,attack,home\n"
    'Drake,Dragon,17,gi_dragon_head,"Choose:\n- Burn.\n- Soar.",Beware.,23,Mountains\n'
    "Kapitän,Verbündeter,2,,Wirf eine Ausrüstung ab.,,,\n"
    "حارس,مخلوق,3,gi_camel,اسحب بطاقتين.,,,\n"
    "Wood,,,star,,,,\n"
)


def deck(layout, keys="", name="cards"):
    return f"  {name}: {{kind: card, layout: {layout}, items: cards.csv, {keys}}}\n"


@pytest.mark.parametrize("theme", THEMES)
def test_a_bare_list_prints_every_cell(theme, cli):
    Path("cards.csv").write_text(LIST, "utf-8")
    assert cli("build", "cards.csv", "--layout", theme, "--strict", "--out", "out").exit_code == 0
    printed = Built("out").kit.painted[1].lower().replace(" ", "")
    for words in (
        "drake",
        "dragon",
        "17",
        "burn.",
        "soar.",
        "beware.",
        "attack",
        "23",
        "mountains",
        "ausrüstung",
    ):
        assert words in printed


@pytest.mark.parametrize("theme", THEMES)
def test_every_stock_size_has_no_fault_on_either_side(theme, faults):
    # A micro card is too small for some themes, which say so in warnings.
    sizes = [*(size for size in SIZES if size != "micro"), "88.9mm x 63.5mm"]
    decks = "".join(deck(theme, f"back: yes, size: {size}", f"deck{n}") for n, size in enumerate(sizes))
    assert faults(f"components:\n{decks}", {"cards.csv": LIST}) == []


def test_a_design_scales_for_each_size_in_one_game_and_stays_legible(build):
    layout = "[{design_size: poker, group: [{text: Large, size: 20, inset: 9}, {text: Tiny, size: 7, inset: [70, 9, 9]}]}]"
    decks = "".join(deck("scaled", f"size: {size}", size) for size in ("poker", "mini", "jumbo"))
    kit = build(f"layouts:\n  scaled: {layout}\ncomponents:\n{decks}", {"cards.csv": "name\nAce\n"}).kit

    def shares(word):
        widths = sorted(found.right - found.left + found.bottom - found.top for found in kit.find(word))
        return [width / widths[1] for width in widths]

    assert shares("Large") == pytest.approx([0.7, 1, 1.4], abs=0.01)
    assert shares("Tiny") == pytest.approx([6 / 7, 1, 1.4], abs=0.01)


@pytest.mark.parametrize(
    ("rows", "index", "is_red"),
    [
        ("rank,suit\n7,Hearts", "7", True),
        ("rank,suit\nk,♠", "K", False),
        ("name\nTen of Diamonds", "10", True),
    ],
)
def test_a_playing_card_has_its_index_in_two_corners_and_no_other_words(build, rows, index, is_red):
    kit = build(f"components:\n{deck('playing')}", {"cards.csv": rows}).kit
    assert kit.painted[1].split()[:2] == [index, index] and "Hearts" not in kit.pages[1]
    assert bool(kit.areas(2, (0xC4, 0x16, 0x1C))) == is_red


def test_a_trivia_card_has_its_answer_upside_down(build):
    kit = build(f"components:\n{deck('party')}", {"cards.csv": "question,answer\nLargest?,Jupiter\n"}).kit
    ((question,), (answer,)) = kit.find("Largest", 2), kit.find("Jupiter", 2)
    assert (answer.angle - question.angle) % 360 == 180


def test_fields_are_text_and_the_rest_are_others(build):
    layout = """[{fields: [cost, lacking], inset: 6, text: "{{ cost + cost }}/{{ lacking }}/{{ each(others, 'key') }}"}]"""
    kit = build(f"components:\n{deck(layout)}", {"cards.csv": "name,cost,size\nAce,4,big\n"}).kit
    assert "44//name, size" in kit.pages[1]


def test_collector_numbers_follow_an_inserted_row_through_the_cache(game):
    layout = '[{text: "{{ item.name }} {{ collector.label }}", inset: 6}]'
    names = [f"Card{n}" for n in range(9)]
    for listed, label in ((names, "Card8 9/9"), (["New", *names], "Card8 10/10")):
        folder = game(f"components:\n{deck(layout)}", {"cards.csv": "\n".join(["name", *listed])})
        kit = Built(pnp.build(folder, out="out").folder).kit
        assert label in kit.text
    assert "Card0 02/10" in kit.text


def test_in_low_ink_no_ornament_crosses_the_words_of_a_full_art_card(build):
    kit = build(
        f"components:\n{deck('full-art')}", {"cards.csv": "name,text\nI,\n"}, low_ink=True, marks="none"
    ).kit
    (title,) = kit.find("I", 2)
    beside = [round(mm * 10) for mm in (title.right + 3, title.top - 8, title.right + 40, title.bottom)]
    assert kit.image(2, 254).crop(beside).convert("L").getextrema() == (255, 255)
