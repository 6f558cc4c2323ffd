"""Callouts, footnotes, links, the glossary and the index, read back from the PDF."""

import ctypes
import re
from xml.etree import ElementTree

import pypdfium2
import pypdfium2.raw as raw
import pytest

GAME = """
    keywords: {Haste: It may act at once.}
    components:
      cards: {kind: card, items: [{name: Spark, text: Zap.}]}
"""
BREAK = "\n\n{{ page_break() }}\n\n"
RED = '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100"><path d="M0 0h200v100H0z" fill="red"/></svg>'
KINDS = ("NOTE", "TIP", "IMPORTANT", "WARNING", "CAUTION", "EXAMPLE")


def links_of(folder, number):
    """The words under each link of a page, with its address or the number of its page."""
    document = pypdfium2.PdfDocument(next(folder.glob("*rulebook.pdf")).read_bytes())
    page, found = document[number - 1], []
    position, link = ctypes.c_int(0), raw.FPDF_LINK()
    while raw.FPDFLink_Enumerate(page, ctypes.byref(position), ctypes.byref(link)):
        box, address = raw.FS_RECTF(), ctypes.create_string_buffer(200)
        raw.FPDFLink_GetAnnotRect(link, box)
        words = page.get_textpage().get_text_bounded(box.left + 1, box.bottom + 2, box.right - 1, box.top - 2)
        if place := raw.FPDFLink_GetDest(document, link):
            found.append((" ".join(words.split()), raw.FPDFDest_GetDestPageIndex(document, place) + 1))
        else:
            raw.FPDFAction_GetURIPath(document, raw.FPDFLink_GetAction(link), address, 200)
            found.append((" ".join(words.split()), address.value.decode()))
    return found


def plain(text):
    return " ".join(text.replace("\u2060", "").split())


def test_a_reference_gives_the_page_and_leads_there(build):
    rules = BREAK.join([
        "# Start\n\nSee [the end](#fin), [](#set-up--play) and (also [Haste](#haste)).\n\n[It](#map).",
        "# Set-up & *play*\n\n![A map](a.svg){#map width=20mm}",
        "# Scoring {#fin}\n\n{# a comment #}{{ glossary() }}",
    ])  # fmt: skip
    built = build(GAME, {"rules.md": rules, "a.svg": RED})
    assert "See the end (p. 4), Set-up & play (p. 3) and (also Haste, p. 4). It (p. 3)." in plain(
        built.rulebook.pages[1]
    )
    assert "{" not in built.rulebook.text and ("Scoring", 4) in built.rulebook.bookmarks
    assert links_of(built.folder, 2) == [
        ("the end (p. 4)", 4),
        ("Set-up & play (p. 3)", 3),
        ("Haste, p. 4", 4),
        ("It (p. 3)", 3),
    ]
    assert {page for _, page in links_of(built.folder, 1)} == {2, 3, 4}


def test_a_summary_refers_to_the_rules_and_has_footnotes_of_its_own(build):
    files = {
        "rules.md": f"# Setup\n\nOne.[^1]\n\n[^1]: Early.{BREAK}# Scoring\n\n{{{{ index() }}}}",
        "last.md": "# Scoring\n\nHaste. [](#scoring).[^1]\n\n[^1]: Late.",
    }
    built = build(GAME + "    documents: {rulebook: {summary: last.md}}\n    credits: [Me.]", files)
    pages = list(map(plain, built.rulebook.pages))
    assert "Early." in pages[1] and "Haste, 4" in pages[2]
    assert re.search(r"Scoring \(p\. 3\)\. ?2 .*Late\.", pages[3]) and "Early" not in pages[3]
    assert [page for _, page in links_of(built.folder, 1)] == [2, 3, 3, 4]  # The credits too.


@pytest.mark.parametrize("options", [{}, {"low_ink": True}])
def test_only_safe_addresses_can_be_clicked(build, options):
    rules = "[a](https://example.com/a_(b))\n\n<me@example.com>\n\n[c](ftp://x.org) [d](javascript:x) [e](run.exe)"
    built = build(GAME, {"rules.md": rules}, **options)
    assert [to for _, to in links_of(built.folder, 2)] == [
        "https://example.com/a_(b)",
        "mailto:me@example.com",
    ]
    assert "c (ftp://x.org)" in built.rulebook.text


def test_links_follow_a_booklet_and_reach_svg_pages(build):
    files = {"rules.md": f"# One\n\n[Go](#three){BREAK}# Two{BREAK}# Three"}
    built = build(GAME, files, booklet=True)  # Pages 4 and 1 share the first side, 2 and 3 the second.
    assert links_of(built.folder, 2) == [("Go (p. 4)", 1)]
    pages = sorted(build(GAME, files, format="svg").folder.rglob("*rulebook*.svg"))
    links = ElementTree.parse(pages[1]).findall("{*}a")
    assert [link.get("{http://www.w3.org/1999/xlink}href") for link in links] == [pages[3].name]


@pytest.mark.parametrize(
    ("rules", "line", "code", "hint"),
    [
        ("# Setup\n\nOne\ntwo [x](#setpu)", 4, "missing-reference", "'#setup'"),
        ("# Scoring {#end}\n\n| a |\n|---|\n| [x](#scoring) |", 5, "missing-reference", "'#end'"),
        ("# A {#a}\n\n# B {#A}", 3, "repeated-id", "another id"),
        ("# A {#a}\n\n![](a.svg){#a}", 3, "repeated-id", "another id"),
        ("# A {#two words}", 1, "bad-id", "{#two-words}"),
        ("One\ntwo[^x]", 2, "missing-footnote", "[^x]:"),
        ("One[^x]\n\n[^x]: a\n[^x]: b", 4, "repeated-id", "another label"),
        ("One[^x]\n\n[^x]: a[^y]\n[^y]: b", 3, "missing-footnote", "cite both"),
        ("One\n\n[^x]: a", 3, "unused-footnote", "[^x]"),
        ("a\n\n> [!WARNIGN]\n> b", 3, "unknown-callout", "WARNING"),
        ("![](a.svg){widht=3mm}", 1, "unknown-key", "width"),
        ("![](a.svg){width=0}", 1, "wrong-type", "40mm"),
        ("![](a.svg){width=140%}", 1, "wrong-type", "100%"),
        ("![](a.svg){float=rihgt}", 1, "wrong-type", "right"),
        ("{{ table(cards, 'name') }}{width=3mm}", 1, "unknown-key", "leave"),
        ("a\n\n{{ index() }}", 3, "empty", "{index}"),
        ("{{ glossary('a') }}", 1, "wrong-type", "meaning"),
    ],
)
def test_a_fault_has_its_line_and_a_hint(faults, rules, line, code, hint):
    (found,) = faults(GAME, {"rules.md": rules, "a.svg": RED})
    assert (found.file, found.line, found.code) == ("rules.md", line, code) and hint in found.hint


def test_footnotes_are_numbered_as_they_are_cited(build):
    rules = f"[^b]: Second note.\n[^a]: First note.\n\n# Alpha\n\nOne[^a] two[^b][^a].{BREAK}Three."
    page = build(GAME, {"rules.md": rules}).rulebook.pages[1]
    assert re.search(r"One ?1 two ?2,1 ?\..*1\.? ?First note\. 2\.? ?Second note\.", page)


@pytest.mark.parametrize(("options", "width"), [("width=40mm", 40), ("width=25%", 41), ("height=1in", 50.8)])
def test_a_picture_has_the_size_asked_for(build, options, width):
    book = build(GAME, {"rules.md": f"![Unseen](a.svg){{{options} caption=no}}", "a.svg": RED}).rulebook
    red = book.image(2, 254).convert("RGB").getchannel("G").point(lambda green: 255 * (green < 10))
    left, _, right, _ = red.getbbox()
    assert (right - left) / 10 == pytest.approx(width, abs=0.3) and "Unseen" not in book.text


def test_each_callout_has_its_title_and_its_own_look_in_grey(build):
    rules = BREAK.join(f"> [!{kind}] Same\n> Words." for kind in KINDS)
    rules += BREAK + "\n\n".join(f"> [!{kind.lower()}]\n> Body." for kind in KINDS)
    colors = ", ".join(f"{kind.lower()}: black" for kind in KINDS)
    book = build(f"{GAME}    colors: {{{colors}}}", {"rules.md": rules}).rulebook
    assert " ".join(f"{kind.title()} Body." for kind in KINDS) in book.pages[7]
    looks = [book.image(page, 40).convert("RGB").crop((200, 0, 330, 100)) for page in range(2, 8)]
    assert len({look.tobytes() for look in looks[:6]}) == 6
    assert all(red == blue for look in looks for _, (red, _, blue) in look.getcolors())


def test_the_index_lists_pages_as_ranges(build):
    rules = BREAK.join([
        "# One\n\nHaste and the supply. [Zebras]{index=zebra}.",
        "Haste again, an [*Éclair*]{index}.",
        "Haste.",
        "No hastening. The [zebra]{index}, a fjord.",
        "{{ glossary({'Supply': 'Spare coins.'}) }}\n\n# Index\n\n{{ index('Fjord', 'Absent') }}",
    ])  # fmt: skip
    built = build(GAME, {"rules.md": rules})
    assert "Haste: It may act at once. Supply: Spare coins." in built.rulebook.pages[5]
    assert "Éclair, 3 Fjord, 5 Haste, 2–4, 6 Supply, 2, 6 Zebra, 2, 5" in plain(built.rulebook.pages[5])
    assert [page for _, page in links_of(built.folder, 6)] == [3, 5, 2, 6, 2, 6, 2, 5]


def test_a_long_index_loses_no_entry_and_follows_the_language(build):
    rules = "[Ärm]{index} [Zon]{index} [Arm]{index}\n\n{% for n in range(100, 400) %}[t{{ n }}]{index} {% endfor %}"
    book = build(GAME + "    language: sv", {"rules.md": rules + BREAK + "{{ index() }}"}).rulebook
    terms = re.findall(r"(\w+), \d", " ".join(book.pages[2:]))
    assert terms == ["Arm", *(f"T{n}" for n in range(100, 400)), "Zon", "Ärm"]


TRANSLATED = """# Setup

See [scoring](#end), [this](#setup) and [](#haste).[^why]

> [!TIP] Be quick
> Start now.

> [!NOTE]
> Or later.

![A map](a.svg){#map width=20mm}

# Scoring {#end}

{{ glossary({'Supply': 'Spare coins.'}) }}

[^why]: It is a race.
"""
GERMAN = {
    "Setup": "Aufbau",
    "See [scoring](#end), [this](#setup) and [](#haste).[^why]": "[Ende](#end), [](#setup), [](#haste), [](#supply).[^why]",
    "Be quick": "Schnell",
    "Start now.": "Jetzt.",
    "Or later.": "Später.",
    "A map": "Eine Karte",
    "Scoring": "Wertung",
    "It is a race.": "Ein Rennen.",
    "Haste": "Eile",
    "Supply": "Vorrat",
    "Spare coins.": "Übrige Münzen.",
}


def test_a_translator_gets_the_words_and_links_survive_the_translation(game, build, cli):
    files = {"rules.md": TRANSLATED, "a.svg": RED}
    folder = game(GAME, files)
    cli("translate", folder, "--lang", "de")
    gathered = re.findall(r'^msgid "(.+)"', (folder / "translations/de.po").read_text("utf-8"), re.MULTILINE)
    assert set(GERMAN) - set(gathered) == set()
    assert not [text for text in set(gathered) - set(GERMAN) if re.search(r"[#^!{]|width", text)]
    catalog = "".join(f'msgid "{source}"\nmsgstr "{text}"\n\n' for source, text in GERMAN.items())
    book = build(GAME, {**files, "translations/de.po": catalog}, strict=False, lang="de").rulebook
    page = plain(book.pages[1])
    assert "Aufbau Ende (S. 2), Aufbau (S. 2), Eile (S. 2), Vorrat (S. 2)." in page
    assert "Schnell Jetzt. Hinweis Später. Eine Karte Wertung Eile:" in page
    assert "Vorrat: Übrige Münzen." in page and "Ein Rennen." in page


def test_a_text_export_keeps_titles_and_footnotes(game, cli, tmp_path):
    cli("export", "dvorak", game(GAME, {"rules.md": TRANSLATED, "a.svg": RED}), "--out", tmp_path / "out")
    page = next(tmp_path.rglob("*.wiki")).read_text("utf-8")
    assert "See scoring, this and Haste.<sup>1</sup>" in page and "'''Be quick'''" in page
    assert page.index("'''Note'''") < page.index("<sup>1</sup> It is a race.") < page.index("== Scoring ==")
