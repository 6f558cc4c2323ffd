import base64
import io
import re
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote

import pytest
from fontTools.ttLib import TTFont
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from readback import Pdf

import pnp
from pnp.drawing.color import Color
from pnp.export.html.colors import ColorVariables

HOSTILE = "</style></title><script>alert(1)</script><img src=x onerror=a()>\"'&amp;"
CARDS = """
components:
  spells:
    kind: card
    items:
      - {name: Spark, text: "Pay 2 :coin: to draw."}
      - {name: Frost, text: Skip a turn.}
"""


class Element:
    def __init__(self, name, attributes):
        self.name, self.attributes, self.children = name, dict(attributes), []

    def __getitem__(self, name):
        return self.attributes.get(name)

    def all(self, *names):
        inner = [child for child in self.children if isinstance(child, Element)]
        found = [each for child in inner for each in (child, *child.all())]
        return [each for each in found if not names or each.name in names]

    @property
    def raw(self):
        text = "".join(child if isinstance(child, str) else child.raw for child in self.children)
        return f" {text} " if self.name in ("td", "th", "br", "li", "svg") else text

    @property
    def text(self):
        return " ".join(self.raw.split())


class Parser(HTMLParser):
    """It insists that each element is closed, and in order."""

    def __init__(self):
        super().__init__()
        self.open = [Element("", {})]

    def handle_starttag(self, tag, attrs):
        self.open[-1].children.append(element := Element(tag, attrs))
        if tag not in ("br", "hr", "img", "meta", "link"):
            self.open.append(element)

    def handle_endtag(self, tag):
        assert self.open.pop().name == tag

    def handle_data(self, data):
        self.open[-1].children.append(data)


def parsed(path):
    """Every page must also stand alone, run nothing, and lead nowhere that is not there."""
    parser = Parser()
    parser.feed(Path(path).read_text("utf-8"))
    (page,) = parser.open
    ids = [element["id"] for element in page.all() if element["id"]]
    assert len(ids) == len(set(ids))
    assert not page.all("script", "iframe", "object", "embed", "foreignobject", "base")
    for element in page.all():
        assert not [name for name in element.attributes if name.startswith("on")]
        address = element["src"] or element["href"] or "data:,"
        allowed = (
            ("http://", "https://", "mailto:") if element.name == "a" else ("data:image/webp;", "data:,")
        )
        assert unquote(address[1:]) in ids if address[0] == "#" else address.startswith(allowed)
    assert all(url.startswith("data:font/woff") for url in re.findall(r"url\((.*?)\)", css_of(page)))
    assert all(image["alt"] is not None for image in page.all("img"))
    return page


def css_of(page):
    (style,) = page.all("style")
    return style.raw


def texts(page, *names):
    return [element.text for element in page.all("main")[0].all(*names)]


def fonts_of(page):
    return [
        TTFont(io.BytesIO(base64.b64decode(data))) for data in re.findall(r"base64,(.*?)\)", css_of(page))
    ]


@pytest.fixture
def export(game, cli):
    def run(rules, text=CARDS, files=None, flags=()):
        result = cli("export", "html", game(text, {"rules.md": rules, **(files or {})}), "--out", "o", *flags)
        assert result.exit_code == 0, result.output
        return parsed(next(Path("o/html").glob("*rule*.html")))

    return run


def test_a_bundled_game_has_the_words_of_its_pdf_in_their_order(cli):
    assert cli("export", "html", "chip-trade", "--out", "o", "--strict").exit_code == 0
    (path,) = Path("o/html").glob("*rule*.html")
    files = {file.role: file for file in pnp.build("chip-trade", out="b").files}
    book, kit = files["rulebook"], Pdf(files["kit"].path)
    main = parsed(path).all("main")[0]
    printed = re.findall(r"\w+", " ".join(Pdf(book.path).pages[1:]))
    rules, _, artists = main.text.rpartition("Icons made by")  # A web page ends on this credit.
    assert "Lorc" in artists
    shown, remaining = re.findall(r"\w+", rules), iter(printed)
    assert len(shown) > 500 and [word for word in shown if word not in remaining] == []
    # The rest of the PDF's words are in its figures or on the pieces in them, or are numbers of pages and of lists.
    described = " ".join(image["alt"] for image in main.all("img"))
    known = set(re.findall(r"\w+", f"{main.text} {described} {kit.text}".casefold()))
    assert {word.casefold() for word in printed if not word.isdigit()} <= known
    assert path.stat().st_size < 1_000_000


def test_headings_lists_and_tables_are_real_ones(export):
    page = export(
        "# One\n\n3. **a**\n4. *b*\n   - c\n\n#### Deep\n\n> Quoted\n\n---\n\n# Two\n\n"
        "| | Cost |\n|---|--:|\n| Axe | 3 |\n\n# Three\n",
        CARDS + "credits: [By Ann]\n",
    )
    headings = [(element.name, element.text) for element in page.all("main")[0].all("h2", "h3", "h4", "h5")]
    assert headings == [("h2", "One"), ("h3", "Deep"), ("h2", "Two"), ("h2", "Three"), ("h2", "Credits")]
    assert [link.text for link in page.all("nav")[0].all("a")][:5] == [text for _, text in headings]
    (numbered,) = page.all("main")[0].all("ol")
    assert numbered["start"] == "3" and numbered.all("ul")[0].text == "c"
    assert (texts(page, "strong"), texts(page, "em"), texts(page, "blockquote")) == (["a"], ["b"], ["Quoted"])
    cells = [(cell.name, cell["scope"], cell.text) for cell in page.all("th", "td")]
    assert cells == [("td", None, ""), ("th", "col", "Cost"), ("th", "row", "Axe"), ("td", None, "3")]
    assert [frame["tabindex"] for frame in page.all("div") if frame.all("table")] == ["0"]


def test_icons_have_their_names_and_are_stored_once(export):
    page = export("Pay 3 :coin:, 2 :coin: and a :gi_broken-shield:. A :star: star.")
    icons = page.all("main")[0].all("svg")
    assert [icon["aria-label"] for icon in icons] == ["coin", "coin", "broken shield", None]
    assert len(page.all("defs")[0].all("g")) == 3
    assert [span.text for span in page.all("span") if span["class"] == "tied"] == ["3 ,", "2", "."]
    assert page.all("main")[0].text.count("game-icons.net") == 1


def test_a_figure_is_described_in_its_pieces_words(export):
    layout = "layouts:\n  setup: [{text: Hand, height: 8}, {for: n in range(2), piece: '{{ spells.Frost }}', y: 9}]\n"
    page = export("{{ figure(spells.Spark, caption='A spell') }}\n\n{{ figure('setup') }}", CARDS + layout)
    spark, setup = page.all("main")[0].all("img")
    assert (spark["alt"], setup["alt"]) == ("Spark. Pay 2 coin to draw.", "Hand. 2 × Frost.")
    assert texts(page, "figcaption") == ["A spell"]
    picture = Image.open(io.BytesIO(base64.b64decode(spark["src"].partition(",")[2])))
    assert picture.width / picture.height == pytest.approx(63.5 / 88.9, abs=0.01)
    assert picture.width == 2 * int(spark["width"]) and picture.convert("L").getextrema()[0] < 90


def test_hostile_text_stays_text_in_every_place(export):
    quoted = "'" + HOSTILE.replace("'", "''") + "'"
    typed = re.sub(r"([<&\"'])", r"\\\1", HOSTILE)
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="evil()">'
    svg += '<script>evil()</script><rect width="9" height="9"/></svg>'
    page = export(
        f"# A {typed}\n\n{typed} :own:\n\n- {typed}\n\n> {typed}\n\n| {typed} |\n|-|\n| {typed} |\n\n"
        f"![{typed}](icons/own.svg)\n\n# B\n\n```\n{HOSTILE}\n```\n\n{{{{ figure(spells[0]) }}}}",
        f"tagline: {quoted}\ncredits: [{quoted}]\nerrata: [{{issue: {quoted}, ruling: {quoted}}}]\n"
        f"components: {{spells: {{kind: card, items: [{{name: X, text: {quoted}}}]}}}}\n",
        {"icons/own.svg": svg},
    )
    assert texts(page, "h2")[0] == f"A {HOSTILE}" == page.all("nav")[0].all("a")[0].text
    assert texts(page, "li") == [HOSTILE] and texts(page, "blockquote") == [HOSTILE] * 2
    assert texts(page, "th", "td").count(HOSTILE) == 4 and texts(page, "p").count(HOSTILE) == 5
    assert HOSTILE in page.all("img")[-1]["alt"] and HOSTILE in [meta["content"] for meta in page.all("meta")]
    assert "evil" not in next(Path("o/html").glob("*.html")).read_text("utf-8")


BOOK = """
# Setup {#setup}

Take the Haste card.[^one] See [](#play), [the site](https://example.com/?a=1&b="2") and <mailto:a@example.com>.

> [!WARNING] Mind the gap
> Do not peek.

> [!TIP]
> Keep a [harbour]{index}.

# Play

Haste again, and Haste once more.[^one]

# Words

{{ glossary({'Supply': 'What nobody owns.'}) }}

{{ index() }}

[^one]: It is **red**.
"""
KEYWORDS = CARDS + "keywords: {Haste: It may attack at once.}\n"


def test_references_footnotes_callouts_glossary_and_index(export):
    page = export(BOOK, KEYWORDS)
    main = page.all("main")[0]
    assert texts(page, "p")[0] == "Take the Haste card.1 See Play, the site and mailto:a@example.com."
    links = [(link.text, link["href"]) for link in main.all("p")[0].all("a")]
    assert links[1:3] == [("Play", "#play"), ("the site", "https://example.com/?a=1&b=%222%22")]
    (note,) = main.all("section")[0].all("li")
    assert (note["id"], note.all("p")[0].text) == (unquote(links[0][1][1:]), "It is red.")
    assert unquote(note.all("a")[0]["href"]) == "#" + main.all("a")[0]["id"]
    callouts = [box.text for box in main.all("div") if box["role"] == "note"]
    assert callouts == ["Mind the gap Do not peek.", "Tip Keep a harbour."]
    assert texts(page, "dt", "dd") == ["Haste", "It may attack at once.", "Supply", "What nobody owns."]
    assert texts(page, "li")[:3] == ["Harbour: Setup", "Haste: Setup, Play, Words", "Supply: Words"]


@pytest.mark.parametrize(
    "address", ["javascript:a()", "JaVa&#115;cript:a()", "data:text/html,x", "//x.example"]
)
def test_only_safe_addresses_become_links(export, address):
    page = export(f"[Press]({address}) and [this](http://example.com).")
    assert [link["href"] for link in page.all("a")] == ["http://example.com"]


def test_hostile_text_stays_text_in_notes_callouts_and_terms(export):
    typed = re.sub(r"([<&\"'])", r"\\\1", HOSTILE)
    page = export(
        f'# A\n\n[{typed}](#a)[^a"b]\n\n> [!NOTE] {typed}\n> x\n\n[^a"b]: {typed}\n\n'
        "{{ glossary({values.odd: values.odd}) }}\n\n{{ index() }}",
        CARDS + "values: {odd: '" + HOSTILE.replace("'", "''") + "'}\n",
    )
    assert texts(page, "dt", "dd") == [HOSTILE] * 2 and texts(page, "p").count(HOSTILE) == 2
    assert texts(page, "a")[0] == HOSTILE and f"{HOSTILE}: A" in texts(page, "li")


def test_further_documents_and_a_list_of_components(export):
    documents = "documents:\n  faq: {file: faq.md}\n"
    page = export("{{ component_list() }}", CARDS + documents, {"faq.md": "# Questions\n\nWho starts?"})
    (entry,) = page.all("main")[0].all("li")
    assert entry.text == "2 × Spells" and [image["alt"] for image in entry.all("img")] == [""]
    faq = parsed("o/html/demo-faq.html")
    assert faq.all("title")[0].text == "Demo: Questions" and texts(faq, "p") == ["Who starts?"]


def test_fonts_hold_the_letters_that_are_used_and_few_others(export):
    page = export("# Quiz\n\nשלום jug", CARDS + "styles: {chapter: {font: Cinzel}}\n")
    letters = {}
    for font in fonts_of(page):
        letters.setdefault(font["name"].getDebugName(1), set()).update(map(chr, font.getBestCmap()))
    assert set("Quiz") <= letters["Cinzel"] and set("jug") <= letters["Source Sans 3"]
    assert set("שלום") <= letters["Noto Sans Hebrew"] and "x" not in set().union(*letters.values())
    assert [p["dir"] for p in page.all("p")] == ["rtl"]


def test_a_font_that_forbids_embedding_is_only_named(export):
    font, data = TTFont(next(pnp.model.bundled.FONTS.glob("lilita-one/*.ttf"))), io.BytesIO()
    font["OS/2"].fsType = 2
    font.save(data)
    page = export(
        "# A\n\nb", CARDS + "styles: {chapter: {font: Lilita One}}\n", {"fonts/own.ttf": data.getvalue()}
    )
    assert {font["name"].getDebugName(1) for font in fonts_of(page)} == {"Source Sans 3"}
    assert '"Lilita One"' in css_of(page)


def test_a_translation_has_its_language_and_direction(export):
    po = 'msgid "Draw a card."\nmsgstr "اسحب بطاقة."\n'
    page = export("Draw a card.", files={"translations/ar.po": po}, flags=("--lang", "ar"))
    assert [(html["lang"], html["dir"]) for html in page.all("html")] == [("ar", "rtl")]
    assert texts(page, "p") == ["اسحب بطاقة."]


def test_a_game_without_rules_is_told_where_to_write_them(game, cli):
    result = cli("export", "html", game(CARDS), "--out", "o")
    assert result.exit_code == 1 and "rules.md" in result.output and not Path("o/html").exists()


def ratio(first, second):
    def light(color):
        shares = [int(color[n : n + 2], 16) / 255 for n in (1, 3, 5)]
        linear = [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(light(first), light(second)) / min(light(first), light(second))


COLORS = st.builds(Color, *[st.integers(0, 255)] * 4)


@given(COLORS, COLORS)
def test_any_colour_can_be_read_on_any_ground_by_day_and_night(text, accent):
    colors = ColorVariables()
    pairs = [(colors.text(text), colors.tint(accent)), colors.band(accent, text)]
    for scheme in colors.css().splitlines():
        values = {f"var({name})": value for name, value in re.findall(r"(--\w+):(#\w+)", scheme)}
        assert all(ratio(values[first], values[second]) >= 4.5 for first, second in pairs)
