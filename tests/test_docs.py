"""Runs the examples in the docs, and holds their tables to the code."""

import re
import shlex
from pathlib import Path

import pytest

import pnp
from pnp.expr.evaluator import Evaluator
from pnp.layout.elements import ELEMENTS
from pnp.model.printing import PRINT_KEYS
from pnp.resolve import keys
from pnp.template.parsing import keys_of

ROOT = Path(__file__).parent.parent
PAGES = {path.stem: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
FILE_NAME = re.compile(r"(?:#|<!--) (at the end of )?(\S+\.\w+)(?: -->)?\n")


def run_line(line, cli):
    words = shlex.split(line.removeprefix("uv run "), comments=True)
    if words[0] != "pnp" or words[1] in ("preview", "edit"):  # They have their own tests, and never end.
        return ""
    result = cli(*words[1:])
    assert result.exit_code == line.endswith("# fails") and "warning[" not in result.output, (
        line,
        result.output,
    )
    return result.output


def follow(page, cli):
    said = ""
    for language, body in re.findall(r"^```(\w+)\n(.*?)^```", PAGES[page], re.MULTILINE | re.DOTALL):
        if language == "sh":
            said = [run_line(line, cli) for line in body.splitlines()][-1]
        elif language == "text":
            assert body.strip() in said
        elif language == "python":
            exec(body, {})
        else:
            named = FILE_NAME.match(body)
            Path(named[2]).parent.mkdir(parents=True, exist_ok=True)
            with Path(named[2]).open("a" if named[1] else "w", encoding="utf-8") as file:
                file.write(body[named.end() :])


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if re.search(r"^```\w", text, re.M)])
def test_the_examples_work(page, cli):
    if page == "rulebooks":
        follow("game-format", cli)
    if page == "documents":
        follow("figures", cli)
    follow(page, cli)
    if Path("game.yaml").exists():
        assert pnp.build(".", strict=True).files


def test_the_readmes_table_of_commands(cli):
    Path("cards.csv").write_text("name\nAce\n")
    for line in re.findall(r"`(pnp \w+[^`]*)`", PAGES["README"].partition("| You want to")[2]):
        run_line(line.replace("--install", "--install --tts-dir tts"), cli)


def test_each_helper_gives_what_its_row_says(cli):
    follow("game-format", cli)
    rows = re.findall(r"^\| `.*\| `(.*)` \| `(.*)` \|$", PAGES["expressions"], re.MULTILINE)
    items = "".join(
        f"      - name: E{n}\n        text: |-\n          {{{{ {example} }}}}.\n"
        for n, (example, _) in enumerate(rows)
    )
    game = (
        Path("game.yaml")
        .read_text()
        .replace("checks:", f"  examples:\n    kind: card\n    items:\n{items}checks:")
    )
    Path("game.yaml").write_text(game)
    assert len(rows) > 15
    assert [item.fields["text"] for item in pnp.load(".").components[-1].items] == [
        f"{gives}." for _, gives in rows
    ]


def test_all_that_users_can_write_or_meet_is_in_the_docs():
    source = "".join(path.read_text("utf-8") for path in ROOT.glob("pnp/**/*.py"))
    codes = re.findall(r'(?:Problem|\.error|\.warning|\.note)\(\s*"([a-z-]+)"', source)
    tables = [keys.GAME_KEYS, keys.COMPONENT_KEYS, keys.ITEM_KEYS, keys.DOCUMENT_KEYS]
    wanted = {
        "checks": {*codes, *keys.CHECK_KEYS} - {"usage"},  # That one is the preview's exit code 2.
        "game-format": {key for table in tables for key in table},
        "virtual-tables": keys.TABLE_KEYS,
        "layouts": {key for name, kind in ELEMENTS.items() for key in keys_of(name, kind)},
        "expressions": Evaluator().helpers,
        "printing": {f"--{key}".replace("_", "-") for key in PRINT_KEYS},
    }
    texts = {**PAGES, "layouts": PAGES["layouts"] + PAGES["paints"] + PAGES["maps"] + PAGES["text"]}
    assert [
        (page, name)
        for page in wanted
        for name in wanted[page]
        if not re.search(rf"[` ]{name}[`( =]", texts[page])
    ] == []


def test_each_paint_and_effect_in_the_tables_can_be_drawn(faults):
    page = PAGES["paints"]
    elements = [f'{{rect: "{paint}"}}' for paint in re.findall(r"^\| `([\w-]+\(.*?\))` \|", page, re.M)]
    for section, element in (
        ("Effects", "rect: sea"),
        ("Letters", "text: Ahoy"),
        ("Pictures", "image: sprites.svg"),
    ):
        table = page.partition(f"## {section}")[2].partition("\n## ")[0]
        rows = re.findall(r"^\| `(\w+)` \| `(.*?)` \|", table, re.M)
        elements += [f"{{{element}, side: 40, cx: 50%, cy: 50%, {key}: {value}}}" for key, value in rows]
    items = "".join(f"      - {{name: E{n}, pnp: {{layout: [{e}]}}}}\n" for n, e in enumerate(elements))
    text = f"colors: {{sea: navy, sun: gold}}\ncomponents:\n  cards:\n    kind: card\n    items:\n{items}"
    assert len(elements) > 20
    assert faults(text, {"sprites.svg": (ROOT / "docs/recipes/sprites.svg").read_bytes()}) == []


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page]):
        path = ROOT / ("" if page == "README" else "docs") / (target or f"{page}.md")
        assert path.exists(), target
        headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE) if anchor else [""]
        assert anchor in [re.sub(r"[^\w-]", "", heading.lower().replace(" ", "-")) for heading in headings]
