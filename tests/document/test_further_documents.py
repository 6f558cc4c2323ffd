"""Documents besides the rulebook, and the sell sheet."""

import pytest
from made_up_language import messages_of, po
from readback import Built, Pdf

import pnp

PIECES = """
players: 2-4
credits: [Made by someone]
components:
  cards: {kind: card, items: [{name: Ace, count: 5, text: It wins.}, {name: King, count: 2}]}
  coins: {kind: token, items: [{name: Coin, count: 9}]}
"""
GAME = f"""{PIECES}documents:
  faq: {{file: faq.md, size: a5}}
  poster: {{size: 200mm x 100mm, layout: [{{text: "Play {{{{ game.name }}}}", size: 30}}]}}
  sell-sheet:
    pitch: A duel of wits.
    age: 10+
    time: 20-30
    steps: [Draw a card., Play it.]
    points: [Quick to teach]
    contact: [A designer, a_b_c@example.com]
"""
FILES = {"faq.md": "# Questions\n\nThere are {{ cards.count }} cards.", "rules.md": "Take turns."}


def documents(built):
    return [file["path"] for file in built.manifest["files"] if file["role"] == "document"]


def test_each_is_a_pdf_of_its_own(build):
    built = build(GAME, FILES, paper="a4")
    assert documents(built) == ["demo-faq.pdf", "demo-poster.pdf", "demo-sell-sheet.pdf"]
    faq, poster, sheet = (Pdf(built.folder / name) for name in documents(built))
    assert len(faq) == 1 and faq.size() == pytest.approx((148, 210), abs=0.6)
    assert "Questions" in faq.text and "There are 7 cards." in faq.text and "someone" not in faq.text
    assert poster.text == "Play Demo" and poster.size() == pytest.approx((200, 100), abs=0.1)
    assert len(sheet) == 1
    for words in ("2-4 players", "20-30 min", "Ages 10+", "A duel of wits.", "Play it.", "Quick to teach"):
        assert words in sheet.text and words not in built.kit.text.replace("2-4 players", "")
    for words in ("7 × Cards", "9 × Coins", "a_b_c@example.com"):
        assert words in sheet.text


def test_only_chooses_a_document(build):
    assert documents(built := build(GAME, FILES, only=["sell_sheet"])) == ["demo-sell-sheet.pdf"]
    assert built.paths.keys() == {"document"}
    assert documents(build(GAME, FILES, only=["cards"])) == []


def test_a_dropped_document_is_removed_unless_it_was_changed(build):
    folder = build(GAME, FILES).folder
    (folder / "demo-poster.pdf").write_bytes(b"mine")
    build(PIECES, FILES, strict=False)
    assert not (folder / "demo-faq.pdf").exists()
    assert (folder / "demo-poster.pdf").read_bytes() == b"mine"


def test_documents_are_translated(game):
    words = {"A duel of wits.": "Ein Duell.", "Questions": "Fragen", "Play it.": "Spiele sie."}
    folder = game(GAME, {**FILES, "translations/de.po": po(words)})
    assert {*words, "Quick to teach", "Play {{ game.name }}"} <= messages_of(folder).keys()
    built = Built(pnp.build(folder, lang="de", only=["faq", "sell-sheet"]).folder)
    faq, sheet = (Pdf(built.folder / name).text for name in documents(built))
    assert "Fragen" in faq and all(text in sheet for text in ("Ein Duell.", "Spiele sie.", "20-30 Min."))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_sell_sheet_needs_few_keys(build, paper):
    built = build(PIECES + "documents: {sell-sheet: {time: An evening}}", only=["sell-sheet"], paper=paper)
    text = Pdf(built.paths["document"]).text
    assert "An evening" in text and "min" not in text and "How it plays" not in text


@pytest.mark.parametrize(
    ("entry", "code", "hint"),
    [
        ("rulebok: faq.md", "unknown-key", "'rulebook'"),
        ("kit: faq.md", "bad-id", "quick-start"),
        ("../up: faq.md", "bad-id", "quick-start"),
        ("faq: {size: a5}", "missing-key", "file:"),
        ("faq: {fiel: faq.md}", "unknown-key", "'file'"),
        ("faq: {layout: [{rect: red}], columns: 2}", "unknown-key", "file:"),
        ("sell-sheet: {pich: Fun}", "unknown-key", "'pitch'"),
        ("sell-sheet: {picture: covr}", "missing-layout", "'cover'"),
    ],
)
def test_a_slip_is_an_error_with_a_hint(faults, entry, code, hint):
    (found,) = faults(f"{PIECES}documents:\n  {entry}", FILES)
    assert found.code == code and hint in found.hint


def test_too_many_words_are_an_error(faults):
    found = faults(f"{PIECES}documents: {{sell-sheet: {{pitch: {'Many words. ' * 2000}}}}}")
    assert "overflow" in {fault.code for fault in found}
