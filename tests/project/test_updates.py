import json
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from readback import Built, Pdf
from samples import picture

import pnp
from pnp.model.bundled import GAMES
from pnp.model.diagnostics import Report
from pnp.project.compile import compile_game
from pnp.project.differences import compare
from pnp.project.load import Source
from pnp.project.manifest import manifest_for
from pnp.read.snapshots import parse_snapshot

ROWS = [f"Card{n},2,Gain {n} gold." for n in range(100)]


def save(rows):
    Path("deck.csv").write_text("\n".join(["name,count,text", *rows]))


def update(game="deck.csv", since="last", **options):
    built = Built(pnp.build(game, since=since, **options).folder)
    return Pdf(built.paths["update"]) if "update" in built.paths else None


def printed(pdf):
    return re.findall(r"Card\d+", " ".join(pdf.pages[1:]))


@pytest.fixture
def first():
    save(ROWS)
    return Built(pnp.build("deck.csv").folder)


@pytest.fixture
def diff(cli):
    return lambda game="deck.csv", since="last": json.loads(
        cli("diff", game, "--since", since, "--json").stdout
    )


def test_one_cell_reprints_one_card_and_keeps_the_kit_whole(first, diff, cli):
    save([row.replace("Gain 42 gold", "Lose it") for row in ROWS])
    change = {
        "component": "cards",
        "name": "Card42",
        "count": 2,
        "fields": {"text": ["Gain 42 gold.", "Lose it."]},
    }
    assert diff() == {"added": [], "changed": [change], "removed": []}
    pages = update()
    assert printed(pages) == ["Card42"] * 2 and len(pages) == 2 and "Card42" in pages.pages[0]
    now = Built(first.folder)
    assert len(now.items("cards")) == 100 and "Lose it" in now.kit.text
    assert "Nothing changed" in cli("build", "deck.csv", "--since", "last").stdout


def test_an_update_stays_until_it_is_out_of_date_and_can_be_made_again(first, cli):
    save([*ROWS, "Card100,1,A"])
    made, file = update().data, first.folder / "deck-update.pdf"
    said = cli("build", "deck.csv", "--since", "last", "--paper", "letter").output
    pnp.build("deck.csv")
    assert file.read_bytes() == made
    since = re.search(r"build with --since (\w+)", said)[1]
    again = update(since=since, paper="letter")
    assert printed(again) == ["Card100"] and again.size() == pytest.approx((215.9, 279.4), abs=0.1)
    save([*ROWS, "Card100,1,B"])
    assert f"--since {since}" in cli("build", "deck.csv").output and not file.exists()


def test_one_of_three_cards_with_one_name_is_named_by_its_old_words(diff):
    save(["Event,2,Rain falls.", "Event,2,Snow falls.", "Event,2,Night falls."])
    pnp.build("deck.csv")
    save(["Event,2,Rain falls.", "Event,2,Snow melts.", "Event,2,Night falls."])
    assert [change["fields"] for change in diff()["changed"]] == [{"text": ["Snow falls.", "Snow melts."]}]
    pages = update()
    assert "Event (Deck): 2 copies “Snow falls.”" in pages.pages[0] and "Rain" not in pages.text
    assert pages.pages[1].count("Snow melts.") == 2


def test_old_pieces_are_named_and_pictured_as_they_were(game):
    text = "components:\n  c: {kind: card, items: [{name: %s, color: '%s', pnp: {id: one}}]}"
    pnp.build(game(text % ("Wolf", "#ff0000")))
    pages = update(game(text % ("Hound", "#0000ff")))
    assert "Wolf (C): 1 copy" in pages.pages[0] and "Hound" not in pages.pages[0]
    left, top, right, bottom = pages.areas(1, (255, 0, 0))
    assert (right - left) / (bottom - top) == pytest.approx(63.5 / 88.9, abs=0.02)
    assert pages.areas(1, (0, 0, 255)) is None


def test_old_art_that_is_gone_is_grey_in_the_picture(game):
    text = "components:\n  c: {kind: card, items: [Wolf], layout: [{image: a.png}]}"
    pnp.build(game(text, {"a.png": picture("red")}))
    pages = update(game(text, {"a.png": picture("blue")}))
    assert pages.color_at(1, pages.find("Wolf", 1)[0].left - 14, pages.find("Wolf", 1)[0].y) == (
        205,
        208,
        214,
    )


def test_a_row_inserted_in_an_unnamed_list_takes_out_the_old_numbers():
    Path("deck.csv").write_text("text\nRun.\nHide.\n")
    pnp.build("deck.csv")
    Path("deck.csv").write_text("text\nRun.\nSwim.\nHide.\n")
    cover = update().pages[0]
    assert "2 (Deck): 1 copy “Hide.”" in cover and cover.count("copy") == 1


def test_a_deck_that_goes_whole_is_one_line(first):
    assert "Deck: all 200 old pieces." in update(layout="fantasy").pages[0]


def test_merging_two_equal_rows_prints_nothing():
    save(["Ace,1,Win.", "Ace,2,Win."])
    pnp.build("deck.csv")
    save(["Ace,3,Win."])
    assert update() is None


def test_another_games_manifest_is_refused_and_a_renamed_games_is_a_warning(first, cli):
    shutil.copy("deck.csv", "renamed.csv")
    Path("other.csv").write_text("name\nStranger\n")
    refused = cli("build", "other.csv", "--since", first.folder)
    assert refused.exit_code == 2 and "a kit of deck" in refused.output
    assert "warning[other-game]" in cli("diff", "renamed.csv", "--since", first.folder).output


ROW = st.tuples(
    st.sampled_from(["Ace", "Event", ""]), st.integers(0, 3), st.sampled_from(["Red", "Blue", "Green"])
)
DECK = st.lists(ROW, max_size=6).map(lambda rows: [*rows, ("Last", 1, "Red")])


@given(DECK, DECK, st.booleans())
def test_the_old_pieces_less_those_taken_out_plus_the_update_are_the_new_kit(old, new, shows_names):
    """What a card says stands for its look, and is worked out here from the rows alone."""
    words = "{{ item.name }}/{{ item.text }}" if shows_names else "{{ item.text }}"

    def compiled(rows):
        items = ", ".join(
            f"{{{f'name: {name}, ' if name else ''}count: {count}, text: {text}}}"
            for name, count, text in rows
        )
        layout = f'[{{text: "{words}", inset: 9}}]'
        Path("game.yaml").write_text(
            f"format: 1\nname: G\ncomponents:\n  c: {{kind: card, layout: {layout}, items: [{items}]}}"
        )
        return compile_game(Source(Path("game.yaml").absolute()), Report())

    def cards(entries):
        return sum(
            (Counter({(str(name), text) if shows_names else text: n}) for name, n, text in entries), Counter()
        )

    def numbered(rows):
        return [
            (name or number, n, text)
            for number, (name, n, text) in enumerate([row for row in rows if row[1]], 1)
        ]

    changes = compare(parse_snapshot(manifest_for(compiled(old), "a4", [], None), ""), compiled(new))
    taken = cards((piece.name, piece.copies, piece.fields["text"]) for piece in changes.to_take_out)
    added = cards((item.name, copies, item.fields["text"]) for item, copies in changes.to_print.items())
    assert taken == cards(numbered(old)) - cards(numbered(new))
    assert cards(numbered(old)) - taken + added == cards(numbered(new)) and not taken & added


def test_sorting_changes_nothing(first):
    save(ROWS[::-1])
    assert update() is None


def test_counts_additions_and_removals(first, diff):
    save(["Card0,4,Gain 0 gold.", "Card1,1,Gain 1 gold.", *ROWS[3:], "Card777,1,New."])
    found = {kind: [(c["name"], c["count"]) for c in changes] for kind, changes in diff().items()}
    assert found == {
        "added": [("Card0", 2), ("Card777", 1)],
        "changed": [],
        "removed": [("Card1", 1), ("Card2", 2)],
    }
    pages = update()
    assert printed(pages) == ["Card0", "Card0", "Card777"] and "Card2 (Deck): 2 copies" in pages.pages[0]


def test_an_earlier_kit_is_named_by_its_code_or_its_manifest(first, cli):
    code = re.search(r"code (\w+)", first.kit.pages[1])[1]
    shutil.copy(first.folder / "manifest.json", "old.json")
    save([*ROWS, "Card100,1,A"])
    pnp.build("deck.csv")
    save([*ROWS, "Card100,1,A", "Card101,1,B"])
    pnp.build("deck.csv", only="Card5")  # A part of a kit is no base.
    assert printed(update()) == ["Card101"]
    assert printed(update(since=code)) == printed(update(since="old.json")) == ["Card100", "Card101"]
    assert cli("build", "deck.csv", "--since", "abcdef").exit_code == 2


def test_a_value_reprints_whatever_shows_it(game):
    folder = game(
        "values: {n: 1}\ncomponents:\n  c: {kind: card, items: [Card1, {name: Card2, text: '{{ values.n }}'}]}"
    )
    pnp.build(folder, paper="a4")
    assert update(folder, paper="letter", low_ink=True) is None
    assert printed(update(folder, values={"n": 2})) == ["Card2"]


def test_one_face_of_eclips_reprints_its_stickers_and_the_references(diff):
    shutil.copytree(GAMES / "eclips", "mine")
    pnp.build("mine")
    text = Path("mine/game.yaml").read_text("utf-8")
    edited = text.replace("[blank, 1, 1, 2, 2, 3], average: 1.5", "[blank, 1, 2, 2, 2, 3], average: 1.7")
    Path("mine/game.yaml").write_text(edited, "utf-8")
    found = diff("mine")
    assert [change["component"] for change in found["changed"]] == ["cores", *["screens"] * 4, "references"]
    assert found["changed"][0]["count"] == 40 and not found["added"] + found["removed"]
    assert len(update("mine").bookmarks) == 4  # With the cover.


def test_new_rules_are_not_called_unchanged(game, cli):
    folder = game("components: {cards: {kind: card, items: [Ace]}}", {"rules.md": "Draw one."})
    assert cli("build", folder).exit_code == 0
    (folder / "rules.md").write_text("Draw two.")
    said = cli("build", folder, "--since", "last").stdout
    assert "Nothing changed on the pieces since the last build. The rulebook is not compared." in said
