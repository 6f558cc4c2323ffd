"""One size for a deck. An H is 0.652 em wide, so 40 of them fit 70 mm at 7.5 pt, and 30 at 10 pt."""

import pytest
from pytest import approx
from readback import Built, Pdf

import pnp

SAME = "same_size: yes"


def sizes(pdf):
    return {round(found.size, 2) for found in pdf.find("Go")}


def test_every_card_takes_the_size_of_the_fullest(cards):
    texts = ["Go", "Go " + "H" * 30, "Go " + "H" * 40]
    assert [card["Go"].size for card in cards(texts)] == approx([12, 10, 7.5], abs=0.01)
    assert [card["Go"].size for card in cards(texts, SAME)] == approx([7.5] * 3, abs=0.01)


def test_each_text_and_each_component_has_its_own(build):
    kit = build(
        f"""
        layouts:
          two:
            - {{text: "Go {{{{ item.text }}}}", size: 12, x: 5, y: 5, width: 70, height: 20, {SAME}}}
            - {{text: Stay, size: 12, x: 5, y: 30, width: 70, height: 20, {SAME}}}
        components:
          full: {{kind: card, size: 80mm x 60mm, layout: two, items: [A, {{name: B, text: {"H" * 40}}}]}}
          roomy: {{kind: card, size: 80mm x 60mm, layout: two, items: [{{name: C, text: c}}]}}
        """
    ).kit
    assert sorted(found.size for found in kit.find("Go")) == approx([7.5, 7.5, 12], abs=0.01)
    assert [found.size for found in kit.find("Stay")] == approx([12] * 3, abs=0.01)


def test_the_stock_card_follows_the_body_style(build):
    kit = build(f"""
        styles: {{body: {{{SAME}}}}}
        components:
          cards: {{kind: card, items: [{{name: A, text: Go on}}, {{name: B, text: Go {"on and on " * 90}}}]}}
    """).kit
    assert len(kit.find("Go")) == 2 and len(sizes(kit)) == 1


def test_a_card_printed_alone_matches_its_deck(game, deck):
    built = pnp.build(game(deck(["Go", "H" * 40], SAME)), only=["cards:c0"])
    assert sizes(Built(built.folder).kit) == {7.5}


def test_the_cache_follows_the_fullest_card(game, deck):
    for top, length, size in (("", 30, 10), ("", 40, 7.5), ("\n\n#", 40, 7.5), ("#\n#", 30, 10), ("", 1, 12)):
        built = pnp.build(game(deck(["Go up", "Go on", "H" * length], SAME, top)))
        assert sizes(Built(built.folder).kit) == {size}


def test_an_update_has_the_whole_deck_only_if_its_size_changed(game, deck):
    def update(*texts):
        return Pdf(Built(pnp.build(game(deck(texts, SAME)), since="last").folder).paths["update"])

    pnp.build(game(deck(["Go one", "Go two", "H" * 30], SAME)))
    changed = update("Go one", "Go three", "H" * 30)
    assert len(changed.find("Go")) == 1 and sizes(changed) == {10}
    changed = update("Go one", "Go three", "H" * 40)
    assert len(changed.find("Go")) == 2 and sizes(changed) == {7.5}


@pytest.mark.parametrize("no_fork", ["", "1"])
def test_workers_agree(game, deck, monkeypatch, no_fork):
    folder = game(deck([*(f"Go {number}" for number in range(41)), "H" * 40], SAME))
    alone = Built(pnp.build(folder, out="alone").folder).kit
    monkeypatch.setenv("PNP_WORKERS", "2")
    monkeypatch.setenv("PNP_NO_FORK", no_fork)
    assert Built(pnp.build(folder, out="shared").folder).kit.data == alone.data
    assert sizes(alone) == {7.5}


def test_a_card_that_overflows_is_the_only_fault(faults, deck):
    (fault,) = faults(deck(["Go", "H" * 100], SAME))
    assert fault.code == "overflow" and "C1" in fault.message
