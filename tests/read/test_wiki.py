from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st
from readback import Built

import pnp

PAGE = """{{Infobox
|title=Pond Life
|designer=The Wiki
|players=2-5
}}
== Special rules ==
A '''frog''' may [[Hop|hop]] once a turn.
== Cards ==
{{card|title=Lily Pad|type=Thing|text=Holds '''one''' frog.<br>Floats.|flavortext=Green.|bgcolor=006|cornervalue=2}}
{{card|title=Lily Pad|type=Thing|text=Holds '''one''' frog.<br>Floats.|flavortext=Green.|bgcolor=006|cornervalue=2}}
{{card|title=Splash|type=Action|text=Destroy a Thing.|bgcolor=600}}
<!-- {{card|title=Hidden}} -->
"""


def test_a_pasted_page_gives_cards_a_cover_and_rules():
    Path("pond.wiki").write_text(PAGE)
    built = Built(pnp.build("pond.wiki", strict=True).folder)
    assert [(item["name"], item["count"]) for item in built.items("cards")] == [
        ("Lily Pad", 2),
        ("Splash", 1),
    ]
    assert "Pond Life" in built.kit.pages[0] and "The Wiki" in built.kit.pages[0]
    assert "A frog may hop once a turn." in built.rulebook.text and "Hidden" not in built.kit.text
    assert "Bold" in built.kit.find("one frog", 2)[0].font and built.kit.areas(2, (0x66, 0, 0))


def test_a_broken_call_has_its_line_and_costs_no_other_card():
    Path("pond.wiki").write_text("{{card|title=One}}\n{{card|title=Two|text=oops\n{{card|title=Three}}\n")
    result = pnp.build("pond.wiki")
    assert [(found.severity, found.line) for found in result.diagnostics if found.code == "wiki-call"] == [
        ("warning", 2)
    ]
    assert {"One", "Three"} <= {item["name"] for item in Built(result.folder).items("cards")}


PARTS = ["{{card", "{{", "}}", "|title=A", "|text=", "|", "'''", "''", "[[", "]]", "<nowiki>", "</nowiki>", "<!--", "-->", "\n", "==", "{|", "|}", "<br>", "&#0;", "x"]  # fmt: skip


@given(st.lists(st.sampled_from(PARTS), max_size=25).map("".join))
def test_no_page_costs_the_card_above_it(text):
    Path("any.wiki").write_text("{{card|title=First}}\n" + text)
    assert pnp.load("any.wiki").components[0].items[0].name == "First"
