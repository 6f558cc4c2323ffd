"""A word that means what one of pnp's means gets a hint to it, however unlike the two are spelt."""

import pytest

CARD = "components:\n  cards: {kind: card, items: [Ace]%s}\n"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (CARD % ", layout: [{image: a.png, grey: yes}]", "grayscale"),
        (CARD % ", layout: [{rect: red, left: 3}]", "x"),
        (CARD % ", layout: [{rect: red, top: 3}]", "y"),
        (CARD % ", layout: [{text: Ace, inside: circle}]", "round"),
        (CARD % ", layout: [{rect: red, mask: round}]", "circle"),
        (CARD % ", layout: [{rect: red, cut: no}]", "none"),
        (CARD % ", layout: [{hexes: 2 x 2, shape: hex-flat}]", "flat"),
        (CARD % ", run_on: none", "no"),
        (CARD % ", print: {precut: {columns: 1, rows: 1, x: 9}}", "left"),
        (CARD % "" + "editions: {german: {lang: de}}", "language"),
    ],
)
def test_the_hint_names_our_word(faults, text, meant):
    assert f"did you mean '{meant}'?" in [found.hint for found in faults(text)]
