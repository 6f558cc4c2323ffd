"""pnp translate: the PO file, and the spreadsheet that goes out and comes back."""

import csv
import io
import random
import shutil
import subprocess

import openpyxl
import pytest
from babel.messages.pofile import read_po
from hypothesis import given
from hypothesis import strategies as st

from pnp.model.diagnostics import Report
from pnp.model.source import SourceFile
from pnp.project.translating.matching import pair_up
from pnp.read.edits.po_entries import new_header, po_bytes
from pnp.read.translations import Entry, PoFile, read_catalog

GAME = "components:\n  cards: {kind: card, items: cards.csv}"
ROWS = "Name,Text\nScout,Draw 2 cards.\nSage,Draw 4 cards.\nSmith,Gain 3 :coin: at the start of your turn.\n"
GERMAN = {
    "Demo": "Demo",
    "Cards": "Karten",
    "Scout": "Späher",
    "Sage": "Weiser",
    "Smith": "Schmied",
    "Draw 2 cards.": "Ziehe 2 Karten.",
    "Draw 4 cards.": "Ziehe 4 Karten.",
    "Gain 3 :coin: at the start of your turn.": "Nimm zu Beginn deines Zuges 3 :coin:.",
}


class Work:
    """A game and its German. babel reads the PO file back, and GNU gettext judges it."""

    def __init__(self, folder, cli):
        self.folder, self.po, self._cli = folder, folder / "translations/de.po", cli

    def run(self, *flags, code=0):
        result = self._cli("translate", self.folder, "--lang", "de", *flags)
        assert result.exit_code == code, result.output
        if code == 0 and shutil.which("msgfmt"):
            judged = subprocess.run(["msgfmt", "-c", "-o", "de.mo", self.po], capture_output=True, text=True)
            assert (judged.returncode, judged.stderr) == (0, "")
        return result.output

    def fill(self, texts):
        for source, text in texts.items():
            self.change(self.po, f'msgid "{source}"\nmsgstr ""', f'msgid "{source}"\nmsgstr "{text}"')

    def change(self, name, old, new):
        path = self.folder / name
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")

    @property
    def catalog(self):
        return read_po(io.BytesIO(self.po.read_bytes()))

    @property
    def fuzzy(self):
        return {message.id: message.string for message in self.catalog if message.id and message.fuzzy}


@pytest.fixture
def work(game, cli):
    started = Work(game(GAME, {"cards.csv": ROWS}), cli)
    assert "Wrote demo/translations/de.po" in started.run().replace("\\", "/")
    return started


def test_each_text_has_its_place_and_a_note(work):
    message = work.catalog["Draw 4 cards."]
    assert message.locations == [("cards.csv", 3)] and message.auto_comments


@pytest.mark.parametrize("saved", ["as it is", "by Poedit", "on Windows", "as Latin-1"])
def test_an_unchanged_game_leaves_the_file_alone(work, saved):
    work.fill(GERMAN)
    text = work.po.read_text("utf-8")
    data = {
        "as it is": text.encode(),
        "by Poedit": text.replace('"Nimm zu ', '""\n"Nimm zu "\n"').replace('"MIME', '"X-Generator: Poedit\\n"\n"MIME').encode(),
        "on Windows": text.replace("\n", "\r\n").encode(),
        "as Latin-1": text.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
    }[saved]  # fmt: skip
    work.po.write_bytes(data)
    assert "is up to date" in work.run()
    assert work.po.read_bytes() == data
    work.change("cards.csv", "Sage", "Witch")
    work.run()
    assert work.catalog["Scout"].string == "Späher"


def test_one_changed_number_flags_exactly_that_sentence_and_changing_it_back_clears_it(work):
    work.fill(GERMAN)
    work.change(work.po, 'msgid "Draw 4', '# Asked the designer.\nmsgid "Draw 4')
    for before, after in ("45", "56"):
        work.change("cards.csv", f"Draw {before}", f"Draw {after}")
        output = work.run()
        assert "1 changed" in output and f"cards.csv:3   Draw {after} cards." in output
        assert work.fuzzy == {f"Draw {after} cards.": "Ziehe 4 Karten."}
        assert '#| msgid "Draw 4 cards."' in work.po.read_text("utf-8")
    work.change("cards.csv", "Draw 6", "Draw 4")
    work.run()
    assert work.fuzzy == {}
    assert work.catalog["Draw 4 cards."].user_comments == ["Asked the designer."]


def test_similar_sentences_that_change_together_keep_their_own_translations(work):
    work.fill(GERMAN)
    work.change("cards.csv", "Draw 2", "Draw 7")
    work.change("cards.csv", "Draw 4", "Draw 8")
    work.run()
    assert work.fuzzy == {"Draw 7 cards.": "Ziehe 2 Karten.", "Draw 8 cards.": "Ziehe 4 Karten."}


def test_one_of_two_cards_with_the_same_text_changes(work):
    work.change("cards.csv", "Draw 4", "Draw 2")
    work.run()
    work.fill(GERMAN)
    work.change("cards.csv", "Sage,Draw 2", "Sage,Draw 3")
    work.run()
    assert work.fuzzy == {"Draw 3 cards.": "Ziehe 2 Karten."}
    assert work.catalog["Draw 2 cards."].string == "Ziehe 2 Karten."


def test_work_on_a_removed_card_is_kept_and_comes_back_with_it(work):
    work.fill(GERMAN)
    work.change("cards.csv", "Scout,Draw 2 cards.\n", "")
    assert "2 no longer used" in work.run()
    assert '#~ msgstr "Späher"' in work.po.read_text("utf-8") and work.fuzzy == {}
    (work.folder / "cards.csv").write_text(ROWS)
    work.run()
    assert (work.catalog["Scout"].string, work.fuzzy, work.catalog.obsolete) == ("Späher", {}, {})


@pytest.mark.parametrize(
    "line",
    ['msgstr "Späher', 'msgstr "ein "Späher""', "msgstr „Späher“", 'msgstr "a\\d"', "<<<<<<< HEAD", "Späher"],
)
def test_a_broken_file_is_told_at_its_line_and_left_alone(work, line):
    work.change(work.po, '"Scout"\nmsgstr ""', f'"Scout"\n{line}')
    work.change("cards.csv", "Sage", "Witch")
    before = work.po.read_text("utf-8")
    assert f"translations/de.po:{before.splitlines().index(line) + 1}" in work.run(code=1)
    assert work.po.read_text("utf-8") == before


def test_a_broken_game_retires_nothing(work):
    work.fill(GERMAN)
    before = work.po.read_bytes()
    (work.folder / "cards.csv").unlink()
    work.run(code=1)
    assert work.po.read_bytes() == before


def test_a_link_out_of_the_game_is_not_written_through(work, tmp_path):
    work.po.rename(tmp_path / "other.po")
    work.po.symlink_to(tmp_path / "other.po")
    assert "outside the game's folder" in work.run(code=1)


def test_a_bundled_game_is_to_be_copied_first(cli):
    result = cli("translate", "chip-trade", "--lang", "fi")
    assert result.exit_code == 2 and "pnp new my-chip-trade --from chip-trade" in result.output


def test_card_lists_in_one_folder_share_a_file(cli, tmp_path):
    for name in ("Ant", "Bee"):
        (tmp_path / f"{name}s.csv").write_text(f"Name\n{name}\n")
        assert cli("translate", f"{name}s.csv", "--lang", "de").exit_code == 0
    assert {"Ant", "Bee"} <= {
        m.id for m in read_po(io.BytesIO((tmp_path / "translations/de.po").read_bytes()))
    }


TEXTS = st.text('ab ä"\\\n\t#%\u2028', min_size=1, max_size=12)


@given(st.dictionaries(TEXTS, st.tuples(TEXTS, TEXTS, st.booleans()), max_size=4))
def test_any_text_survives_the_file(texts):
    entries = [
        Entry(key, text, fuzzy=True, previous=old, obsolete=gone) for key, (text, old, gone) in texts.items()
    ]
    read = read_catalog(po_bytes(new_header("x", "de"), entries, PoFile(SourceFile("x")), b""), "x", Report())
    assert {
        e.source: (e.text, e.previous, e.obsolete) for e in (*read.entries.values(), *read.obsolete)
    } == texts


def rows_in(path):
    if path.suffix == ".csv":
        return list(csv.reader(io.StringIO(path.read_text("utf-8-sig"))))
    return [[cell or "" for cell in row] for row in openpyxl.load_workbook(path).active.values]


def send_back(path, texts, statuses=()):
    """As a translator would: filled in, sorted another way, and saved by another program."""
    headings, *rows = rows_in(path)
    for row in rows:
        row[1], row[2] = texts.get(row[0], row[1]), dict(statuses).get(row[0], row[2])
    rows = [headings, *sorted(rows, reverse=True)]
    if path.suffix == ".csv":
        with path.open("w", encoding="utf-16", newline="") as file:
            csv.writer(file, delimiter=";").writerows(rows)
        return
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)


@pytest.fixture(params=["de.xlsx", "de.csv"])
def sheet(request, tmp_path):
    return tmp_path / request.param


def test_a_sheet_comes_back_sorted_to_a_game_that_has_changed(work, sheet):
    work.run("--to", sheet)
    send_back(sheet, GERMAN)
    work.change("cards.csv", "Gain 3", "Gain 5")
    work.change("cards.csv", "Scout,Draw 2 cards.\n", "")
    output = work.run("--from", sheet)
    assert "1 marked as stale" in output and "2 kept at the end" in output
    assert work.fuzzy == {"Gain 5 :coin: at the start of your turn.": "Nimm zu Beginn deines Zuges 3 :coin:."}
    assert work.catalog["Draw 4 cards."].string == "Ziehe 4 Karten."
    assert work.catalog.obsolete["Scout"].string == "Späher"
    assert "is up to date" in work.run("--from", sheet)


def test_work_on_both_sides_is_kept(work, sheet):
    work.fill({"Scout": "Späher", "Sage": "Weiser", "Smith": "Schmied"})
    work.run("--to", sheet)
    send_back(sheet, {"Sage": "Weise", "Smith": ""})
    work.change(work.po, "Späher", "Kundschafter")
    work.change(work.po, "Weiser", "Gelehrter")
    assert "also changed in the PO file" in work.run("--from", sheet)
    assert [work.catalog[name].string for name in ("Scout", "Sage", "Smith")] == [
        "Kundschafter",
        "Weise",
        "Schmied",
    ]
    assert work.catalog["Sage"].user_comments == ["Replaced: Gelehrter"]


def test_a_stale_row_stays_stale_until_it_is_changed_or_its_status_is(work, sheet):
    work.fill(GERMAN)
    work.change("cards.csv", "Draw", "Take")
    work.change("cards.csv", "Gain 3", "Gain 5")
    work.run("--to", sheet)
    send_back(sheet, {"Take 2 cards.": "Nimm 2 Karten."}, {"Take 4 cards.": "done"})
    work.run("--from", sheet)
    assert list(work.fuzzy) == ["Gain 5 :coin: at the start of your turn."]


def test_cells_stay_text(work, sheet):
    awkward = ["=1+1", "007", "1/2", "+1 Karte", "-", "@alle", "3-Mar", "1E5", "TRUE", "'=a"]
    names = [f"Card {letter}" for letter in "abcdefghij"]
    (work.folder / "cards.csv").write_text("\n".join(["Name", *names]))
    work.run()
    work.fill(dict(zip(names, awkward, strict=True)))
    work.run("--to", sheet)
    texts = [row[1] for row in rows_in(sheet) if row[0] in names]
    if sheet.suffix == ".csv":
        assert texts == [f"'{text}" for text in awkward]
    else:
        cells = openpyxl.load_workbook(sheet).active["B"]
        assert texts == awkward and {cell.number_format for cell in cells} == {"@"}
        assert {cell.data_type for cell in cells if cell.value} == {"s"}
    work.po.unlink()
    work.run("--from", sheet)
    assert [work.catalog[name].string for name in names] == awkward


def test_a_sheet_with_work_in_it_is_not_overwritten(work, sheet):
    work.run("--to", sheet)
    send_back(sheet, GERMAN)
    before = sheet.read_bytes()
    assert "--from" in work.run("--to", sheet, code=3)
    assert "left alone" in work.run("--to", work.folder / "cards.csv", code=3)
    assert sheet.read_bytes() == before and (work.folder / "cards.csv").read_text() == ROWS
    work.run("--from", sheet)
    work.run("--to", sheet)


def test_a_sheet_in_another_language_is_refused(work, sheet, cli):
    work.run("--to", sheet)
    result = cli("translate", work.folder, "--lang", "fr", "--from", sheet)
    assert result.exit_code == 2 and "holds the language de" in result.output


def test_pnps_own_sentences_go_out_and_come_back_in_a_language_that_it_lacks(game, cli, sheet):
    folder = game(GAME + "\nplayers: 2", {"cards.csv": ROWS})
    assert cli("translate", folder, "--lang", "cs", "--to", sheet).exit_code == 0
    assert [row[0] for row in rows_in(sheet)].count("{count} players") == 2  # Czech has three forms.
    send_back(
        sheet, {"{count} player": "{count} hráč", "{count} players": "{count} hráči", "Credits": "Autoři"}
    )
    assert cli("translate", folder, "--lang", "cs", "--from", sheet).exit_code == 0
    catalog = read_po(io.BytesIO((folder / "translations/cs.po").read_bytes()))
    assert catalog.get("{count} player", "pnp").string == ("{count} hráč", "{count} hráči", "{count} hráči")
    assert catalog.get("Credits", "pnp").string == "Autoři"
    assert "is up to date" in cli("translate", folder, "--lang", "cs").output


def test_in_a_large_deck_of_few_words_each_reworded_text_finds_its_own_translation():
    words = ["draw", "gain", "lose", "card", "coin", "each", "hero", "turn"]
    chance = random.Random(1)
    texts = list({" ".join(chance.choices(words, k=10)): None for _ in range(400)})
    pairs = pair_up([Entry(f"{text} now") for text in texts], [Entry(text) for text in texts])
    assert pairs == {index: index for index in range(len(texts))}


def test_a_regions_file_quotes_its_language(work, cli):
    work.fill(GERMAN)
    cli("translate", work.folder, "--lang", "de-at")
    message = read_po(io.BytesIO(work.po.with_name("de-AT.po").read_bytes()))["Scout"]
    assert message.string == "" and message.auto_comments[-1].endswith("de.po gives: Späher")


def test_an_expansion_asks_only_for_what_its_base_has_not_translated(work, cli, tmp_path):
    work.fill(GERMAN)
    (tmp_path / "more").mkdir()
    (tmp_path / "more/game.yaml").write_text(
        "format: 1\nname: More\nextends: ../demo\ncomponents:\n  cards: {items: [Witch]}\n"
    )
    assert cli("translate", "more", "--lang", "de", "--allow", work.folder).exit_code == 0
    catalog = read_po(io.BytesIO((tmp_path / "more/translations/de.po").read_bytes()))
    assert {message.id for message in catalog if message.id and not message.context} == {"More", "Witch"}
