import csv
import io
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

import pnp
from pnp.export.dvorak import _markup
from pnp.text.markup import parse_markup

SHOWN = ("name", "type", "cost", "text", "flavor")


def cards_of(game):
    items = (item for c in pnp.load(game).components if c.kind == "card" for item in c.items)
    return sorted((item.count, *(looks(item.fields.get(key, "")) for key in SHOWN)) for item in items)


def looks(text):
    """Each letter with its style."""
    return [(c, s.bold, s.italic, s.icon) for s in parse_markup(str(text)) for c in s.text if not c.isspace()]


def test_technopoly_reads_back_to_the_same_cards(cli):
    assert cli("export", "dvorak", "technopoly", "--out", "o").exit_code == 0
    pairs = list(zip(cards_of("o/dvorak/technopoly.wiki"), cards_of("technopoly"), strict=True))
    # A card with a layout of its own and no text gains the words that it prints.
    assert all(read == card or (read[:4] == card[:4] and not card[4]) for read, card in pairs)
    assert sum(card[0] for read, card in pairs if read == card) >= 57


def test_text_stays_text(cli):
    texts = [
        "a | b }} {{c}}",
        "[[link]] <b>no</b> &amp; ''x''",
        "= x =\n* y",
        "**bold** *it* :coin: 5 * 3",
        "~~~~ http://x.invalid",
    ]
    rows = io.StringIO()
    csv.writer(rows).writerows(
        [("name", "count", "text"), *((f"C={n}", n + 1, t) for n, t in enumerate(texts))]
    )
    Path("deck.csv").write_text(rows.getvalue(), newline="")
    assert cli("export", "dvorak", "deck.csv", "--out", "o").exit_code == 0
    assert cards_of("o/dvorak/deck.wiki") == cards_of("deck.csv")


@given(st.text("ab '*\\|{}[]<>&=:#;~_\n-", min_size=1, max_size=24))
def test_any_text_reads_back(text):
    Path("any.wiki").write_text(f"{{{{card|title=A|text={_markup(text)}}}}}", "utf-8")
    assert looks(pnp.load("any.wiki").components[0].items[0].fields.get("text", "")) == looks(text)
