"""Long text that goes on to a back or to further cards."""

import json
import re
from itertools import count

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from readback import Built, Pdf

import pnp
from pnp.model.diagnostics import Report
from pnp.project.compile import compile_game
from pnp.project.editing.files import GameFiles
from pnp.project.editing.layout_tree import find_side, layout_tree
from pnp.project.load import Source

# Ten lines of 10 pt, on a piece so large that each side has a page to itself.
TEN_LINES = "{text: '{{ item.text }}', x: 10, y: 20, width: 60, height: 43, size: 10, min_size: 10, paragraph_gap: 0, %s}"
MARK = "{text: 'side {{ run_on.label }}', x: 10, y: 5, height: 8}"


def words(many, start=0):
    return " ".join(f"w{n}" for n in range(start, start + many))


def lines(many, start=0):
    return "\n".join(f"w{n}" for n in range(start, start + many))


def deck(text, keys="run_on: card", item="count: 1"):
    return f"""components:
  spells:
    kind: card
    markup: rich
    {keys}
    items:
      - {{name: Long, {item}, text: {json.dumps(text)}}}
      - {{name: Short, text: Nothing.}}
"""


def sheet(text, keys="run_on: card", further=""):
    layout = f"[{MARK}, {TEN_LINES % keys}{further}]"
    return f"components:\n  s: {{kind: card, size: 150mm x 200mm, markup: rich, layout: {layout}, items: [{{text: {json.dumps(text)}}}]}}"


def numbered(text):
    return re.findall(r"w\d+", text)


def sides(built):
    return [numbered(page) for page in built.kit.painted[1:]]


PARAGRAPHS = st.tuples(
    st.sampled_from(["{}", "**{}**", "*{}* :heart:", "- {}", "1. {}", "[{}]{{navy}}:", "{}\n"]),
    st.integers(1, 60),
)


@settings(max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(PARAGRAPHS, min_size=3, max_size=9),
    st.sampled_from(["", "align: justify", "inside: round", "around: [{rect: red, side: 15}]"]),
)
def test_no_word_is_lost_or_repeated(build, paragraphs, keys):
    numbers = count()
    text = "\n".join(form.format(" ".join(f"w{next(numbers)}" for _ in range(n))) for form, n in paragraphs)
    built = build(sheet(text, f"run_on: card, {keys}"))
    assert [word for side in sides(built) for word in side] == numbered(text)
    assert all(sides(built))
    if (total := len(sides(built))) > 1:
        assert [re.search(r"side (\S+)", page)[1] for page in built.kit.painted[1:]] == [
            f"{n}/{total}" for n in range(1, total + 1)
        ]


def test_a_hyphenated_word_stays_on_one_side(build):
    text = " ".join(["incomprehensibility characteristically uncharacteristic internationalization"] * 25)
    pages = build(sheet(text, "run_on: card, hyphens: yes, align: justify")).kit.painted[1:]
    bodies = [re.search(r"side \S+ ([a-z\W]+[a-z])", page)[1] for page in pages]
    joined = [re.sub(r"[^a-z ] ?", "", body).split() for body in bodies]
    assert len(pages) > 3
    assert [word for side in joined for word in side if word in text.split()] == text.split()


@pytest.mark.parametrize(
    ("text", "first"),
    [
        (lines(14), 10),
        (lines(11), 9),  # One line would be alone on the last card.
        (lines(9) + "\n**w9**\n" + lines(4, 10), 9),
        (lines(9) + "\nw9:\n- w10\n- w11", 9),
        (lines(9) + "\n" + words(40, 9), 9),  # A paragraph's first line would be alone.
    ],
)
def test_it_breaks_at_a_good_place(build, text, first):
    assert len(sides(build(sheet(text)))[0]) == first


def test_markup_and_a_list_go_on_after_the_break(build):
    kit = build(sheet(f"1. w0\n2. **{words(70, 1)}**\n3. w71")).kit
    (marker,), (entry,), (last,) = kit.find("3.", 3), kit.find("w71", 3), kit.find("w70", 3)
    first = kit.find(numbered(kit.painted[2])[0], 3)[0]
    assert "Bold" in last.font and "Bold" not in entry.font
    assert first.left == pytest.approx(entry.left, abs=0.2) and marker.left < entry.left - 2
    assert "2." not in kit.painted[2]


def test_further_cards_follow_their_first_with_its_copies(build):
    built = build(deck(words(260), item="count: 2, flavor: Tasty, range: Far"))
    listed = [(item["id"], item["name"], item["count"]) for item in built.items("spells")]
    assert listed == [("long", "Long", 2), ("long_card-2", "Long (2/2)", 2), ("short", "Short", 1)]
    assert re.search(r"5\D+Spells|Spells\D+5", built.kit.pages[0])
    assert [len(built.kit.find(word)) for word in ("w0", "w259", "Tasty", "Far", "1/2", "2/2")] == [2] * 6
    assert re.findall(r"[12]/2", built.kit.painted[1])[:4] == ["1/2", "2/2", "1/2", "2/2"]
    assert build(deck(words(260)), only=["spells:long"]).count("spells") == 2


def test_it_shrinks_a_little_before_it_runs_on_and_all_sides_have_one_size(build):
    assert build(deck(words(130))).count("spells") == 2
    kit = build(deck(words(230))).kit
    assert kit.find("w0")[0].size == kit.find("w229")[0].size > 7.4


@pytest.mark.parametrize("many", range(130, 200, 10))
def test_no_length_makes_the_other_texts_too_small(faults, many):
    assert not faults(deck(words(many), item="type: Spell, range: Far"))


def test_what_fitted_without_the_key_still_fits(faults):
    for text in (
        deck("Brief.", item=f"flavor: {words(300)}"),
        deck(words(260), "run_on: back", "back_text: B"),
    ):
        assert {found.code for found in faults(text)} <= {"small-text"}


def test_the_key_changes_no_card_that_fits(build):
    assert build(deck("Brief.")).items("spells") == build(deck("Brief.", "")).items("spells")


@pytest.mark.parametrize("theme", ["fantasy", "scifi", "full-art", "resource", "party"])
def test_the_themes_run_on_too(build, theme):
    kit = build(deck(words(260), f"run_on: card\n    layout: {theme}", "range: Very far")).kit
    assert numbered(" ".join(kit.painted[1:])) == numbered(words(260))
    assert re.search(r"1/\d →", kit.text)


def test_it_runs_on_to_the_back_and_other_cards_get_the_usual_one(build):
    built = build(deck(words(260), "run_on: back"))
    front, back = built.kit.find("w0")[0], built.kit.find("w259")[0]
    assert (built.count("spells"), back.page) == (2, front.page + 1)
    assert "both sides" in built.kit.pages[0] and built.kit.find("Spells", back.page)
    label_front, label_back = (built.kit.find("Long", at.page)[0] for at in (front, back))
    assert label_front.y == pytest.approx(label_back.y, abs=0.1)


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        (deck(words(900), ""), "run_on: card or run_on: back on its component"),
        (deck(words(2000), "run_on: back"), "try run_on: card"),
        (deck(words(520), "run_on: back", "back_text: Hidden"), "run_on: card"),
        (sheet(lines(210)), "20 cards at most"),
        (sheet(lines(12) + " " + "x" * 90), "shorten it"),
        (sheet(lines(12), "run_on: card, if: run_on.number == 1"), "every side"),
    ],
    ids=range(6),
)
def test_what_still_does_not_fit_is_an_error(faults, text, hint):
    (found,) = faults(text)
    assert (found.severity, found.code) == ("error", "overflow")
    assert hint in found.hint


def test_leaving_out_a_back_that_text_runs_on_to_is_a_warning(game):
    built = pnp.build(game(sheet(lines(15), "run_on: back")), backs="none")
    assert "backs-dropped" in [found.code for found in built.diagnostics]


def test_an_update_holds_only_the_card_that_changed_and_the_cache_agrees(game, build):
    first = build(sheet(lines(25)))
    assert build(sheet(lines(25))).manifest == first.manifest
    folder = pnp.build(game(sheet(lines(24) + "\nw99")), since="last").folder
    update = Pdf(Built(folder).paths["update"])
    assert [numbered(page) for page in update.painted[1:]] == [["w20", "w21", "w22", "w23", "w99"]]


def test_a_box_has_room_for_the_further_cards(build):
    box = "  box: {kind: box, holds: spells, items: [Box]}\n"
    running = build(deck(words(260), item="count: 10") + box)
    plain = build(deck("Brief.", item="count: 20") + box)
    assert running.items("box")[0]["hash"] == plain.items("box")[0]["hash"]


def test_exports_hold_the_further_cards(game, cli, tmp_path):
    folder = game(deck(words(260), item="count: 2"))
    for target in (["images", "--dpi", "72"], ["tts"], ["dvorak"]):
        assert cli("export", target[0], folder, *target[1:], "--out", tmp_path / "out").exit_code == 0
    index = json.loads((tmp_path / "out/images/index.json").read_text("utf-8"))
    assert [(item["id"], item["count"]) for item in index["items"]] == [
        ("long", 2),
        ("long_card-2", 2),
        ("short", 1),
    ]
    save = json.loads(next((tmp_path / "out/tts").glob("*.json")).read_text("utf-8"))
    decks = {
        found["Nickname"]: sorted(card["Nickname"] for card in found["ContainedObjects"])
        for found in save["ObjectStates"]
        if found["Name"] == "Deck"
    }
    assert decks == {"Spells": ["Long", "Long", "Short"], "Spells, continued": ["Long (2/2)"] * 2}
    assert (
        next((tmp_path / "out/dvorak").iterdir()).read_text("utf-8").count("w259") == 2
    )  # One for each copy.


def test_a_shop_gets_the_further_cards_and_the_run_on_backs(game, cli, tmp_path):
    from_keys = {}
    for keys in ("run_on: card", "run_on: back"):
        out = tmp_path / keys[-4:]
        assert (
            cli("export", "shop", game(deck(words(260), keys)), "--preset", "tgc", "--out", out).exit_code
            == 0
        )
        from_keys[keys] = len({path.read_bytes() for path in out.rglob("*.png")})
    # Three faces and the one back; two faces and two backs.
    assert from_keys == {"run_on: card": 4, "run_on: back": 4}


def test_workers_give_the_same_cards(game, monkeypatch, tmp_path):
    items = f"[{{name: 'N{{{{ n }}}}', text: '{words(230)}', pnp: {{for: n in range(20)}}}}]"
    folder = game(f"components:\n  s: {{kind: card, run_on: card, items: {items}}}")
    alone = Built(pnp.build(folder, out=tmp_path / "one").folder)
    monkeypatch.setenv("PNP_WORKERS", "2")
    assert Built(pnp.build(folder, out=tmp_path / "two").folder).items("s") == alone.items("s")
    assert alone.count("s") == 40


@pytest.mark.parametrize(
    ("onto", "key", "number"), [("card", "spells/long_card-2", 0), ("back", "spells/long", 1)]
)
def test_the_editor_shows_the_fronts_layout_on_a_further_side(game, onto, key, number):
    layout = f"[{TEN_LINES % 'width: 50'}, {{text: more, y: 5, x: 5, height: 6, if: run_on.number == 2}}]"
    folder = game(deck(lines(15), f"run_on: {onto}\n    layout: {layout.replace('width: 60, ', '')}"))
    compiled = compile_game(Source(folder / "game.yaml"), Report())
    first, further = (
        layout_tree(GameFiles(folder), compiled, find_side(compiled, *side))
        for side in (("spells/long", 0), (key, number))
    )
    assert [node["id"] for node in further["nodes"]] == [node["id"] for node in first["nodes"]]
    assert (len(first["placements"]), len(further["placements"])) == (1, 2)
