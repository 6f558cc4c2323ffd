"""Redraws docs/images from real output: uv run python docs/make_pictures.py [NAME ...].

A name is one of DRAWINGS, and none means all.
`preview`, `editor`, `web_page` and `translate` need playwright and chromium.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageDraw, ImageFont, ImageOps

import pnp
from pnp.model.bundled import FONTS, GAMES

IMAGES = Path(__file__).with_name("images")
PNP = [sys.executable, "-m", "pnp"]
TABLE, INK = "#e4e6ea", "#1e222b"
LABEL = ImageFont.truetype(next(FONTS.glob("source-sans-3/*-Bold.ttf")), 26)


def page(game: str, work: Path, number: int, width: int, **options: object) -> Image.Image:
    kit = pypdfium2.PdfDocument(pnp.build(game, out=work, paper="a4", **options).files[0].path.read_bytes())
    return kit[number].render(scale=width / kit[number].get_width()).to_pil().convert("RGB")


def save(image: Image.Image, name: str) -> None:
    if name.endswith(".png"):
        image.convert("RGB").quantize(256, dither=Image.Dither.NONE).save(IMAGES / name, optimize=True)
    else:
        image.save(IMAGES / name, quality=88, subsampling=0)


def games(work: Path) -> None:
    """A column for each game: its cover's picture, and below it four of its cards."""
    names = sorted((path.name for path in GAMES.iterdir()), key=lambda name: (name != "eclips", name))
    whole = Image.new("RGB", (len(names) * 400 + 16, 790), TABLE)
    for column, name in enumerate(names):
        cover = page(name, work / name, 0, 1260)
        whole.paste(
            cover.crop((90, 90, 1170, 684)).resize((384, 211), Image.Resampling.LANCZOS),
            (16 + column * 400, 16),
        )
        deck = max((c for c in pnp.load(name).components if c.kind == "card"), key=lambda c: len(c.items))
        items = deck.items[:: max(len(deck.items) // 4, 1)][:4]
        only = [word for item in items for word in ("--only", f"{deck.id}:{item.id}")]
        subprocess.run(
            [*PNP, "export", "images", name, "--out", work / name, *only], check=True, capture_output=True
        )
        for n, path in enumerate(sorted((work / name / "images").glob("*.front.png"))):
            card = Image.open(path).resize((188, 263), Image.Resampling.LANCZOS)
            corners = Image.new("L", (752, 1052))
            ImageDraw.Draw(corners).rounded_rectangle((0, 0, 751, 1051), 36, 255)
            whole.paste(card, (16 + column * 400 + n % 2 * 196, 239 + n // 2 * 272), corners.reduce(4))
    save(whole, "games.jpg")


def modes(work: Path) -> None:
    shown = {
        "Duplex: the front": (2, {}),
        "and its back": (3, {}),
        "--backs fold": (1, {"backs": "fold"}),
        "--low-ink": (2, {"low_ink": True}),
    }
    whole = Image.new("RGB", (len(shown) * 356 + 16, 545), TABLE)
    for column, (label, (number, options)) in enumerate(shown.items()):
        whole.paste(
            page("eclips", work, number, 1020, only="projects", **options).reduce(3), (16 + column * 356, 48)
        )
        ImageDraw.Draw(whole).text((186 + column * 356, 26), label, INK, LABEL, "mm")
    save(whole, "modes.png")
    save(
        page("eclips", work, 2, 1400, only="projects")
        .crop((0, 30, 1000, 760))
        .resize((700, 511), Image.Resampling.LANCZOS),
        "marks.png",
    )


CUTTING = """
  cards: {kind: card, items: [{name: Sail, text: Move 2., count: 7}]}
  cargo: {kind: token, size: 18, items: [{name: Tea, color: seagreen, count: 15}]}
  dock: {kind: board, size: 120 x 250, items: [Dock]}
  crew: {kind: token, size: 24, shape: round, items: [{name: Crew, color: tomato, count: 16}]}
  coins: {kind: token, shape: round, items: [{name: "1", color: gold, count: 24}]}
  seas: {kind: token, shape: hex, size: 32, items: [{name: Sea, color: teal, count: 15}]}
  flags: {kind: token, shape: triangle, size: 36, items: [{name: N, color: navy, count: 18}]}
"""


def cutting(work: Path) -> None:
    def pages(game: Path | str, name: str, numbers: list[int], **options) -> None:
        files = pnp.build(game, out=work / name, **options).files
        kit = pypdfium2.PdfDocument(next(file.path for file in files if file.role == "kit"))
        scale = 0.5 if len(numbers) > 2 else 0.95
        shown = [kit[len(kit) + number].render(scale=scale).to_pil() for number in numbers]
        whole = Image.new("RGB", (len(shown) * (shown[0].width + 16) + 16, shown[0].height + 32), TABLE)
        for column, picture in enumerate(shown):
            whole.paste(picture, (16 + column * (picture.width + 16), 16))
        save(whole, f"{name}.png")

    (work / "game.yaml").write_text(f"format: 1\nname: Harbour\ncomponents:{CUTTING}", "utf-8")
    pages(work, "shared-sheets", [-2, -1], paper="a4", only=["cards", "cargo", "dock", "crew"])
    pages(work, "shared-cuts", [-1], paper="a4", only=["coins", "seas", "flags"], shared_cuts=True)
    pages("die-card", "tiles", [-4, -3, -2, -1], paper="a4", only="board")
    manual = IMAGES.with_name("printing.md").read_text("utf-8")
    (work / "game.yaml").write_text(manual.split("# harbour/game.yaml")[1].split("```")[0], "utf-8")
    pages(work, "precut", [-1], paper="letter", only="ships")


def table(work: Path) -> None:
    starter = Path(__file__).parents[1] / "templates" / "starters" / "dungeon"
    subprocess.run([*PNP, "export", "tts", starter, "--out", work], check=True, capture_output=True)
    picture = Image.open(work / "tts" / "dungeon-table.png")
    picture.thumbnail((1300, 1300), Image.Resampling.LANCZOS)
    save(picture, "table.png")


def preview(work: Path) -> None:
    """The tutorial's game, just after an edit."""
    from playwright.sync_api import sync_playwright

    tutorial = IMAGES.with_name("tutorial.md").read_text("utf-8")
    for name, text in re.findall(r"^# feeder/(\S+)\n(.*?)```", tutorial, re.MULTILINE | re.DOTALL):
        (work / name).parent.mkdir(parents=True, exist_ok=True)
        (work / name).write_text(text, "utf-8")
    command = [*PNP, "preview", str(work), "--no-open", "--port", "0"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as browsers,
    ):
        try:
            tab = browsers.chromium.launch(executable_path=shutil.which("chromium")).new_page(
                viewport={"width": 1320, "height": 560}
            )
            tab.goto(re.findall(r"http\S+", server.stdout.readline())[0])
            tab.fill("#zoom", "2.3")
            tab.wait_for_selector('[id="Kit/"]')
            (work / "birds.csv").write_text((work / "birds.csv").read_text().replace("Large,2", "Large,3"))
            tab.wait_for_selector(".changed")
            tab.wait_for_timeout(2000)
            tab.screenshot(path=work / "shot.png")
        finally:
            server.kill()
    save(Image.open(work / "shot.png"), "preview.png")


def editor(work: Path) -> None:
    """The sample game, with its title selected."""
    from playwright.sync_api import sync_playwright

    command = [*PNP, "edit", str(work / "ember"), "--no-open", "--port", "0"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as browsers,
    ):
        try:
            browser = browsers.chromium.launch(executable_path=shutil.which("chromium"))
            tab = browser.new_page(viewport={"width": 1320, "height": 760})
            tab.goto(re.findall(r"http\S+", server.stdout.readline())[0])
            for name in ("fantasy", "Start with a few sample cards", "Layout"):
                tab.get_by_role("button", name=name, exact=True).click()
            tab.get_by_role("treeitem", name="text ‹name›").click()
            tab.wait_for_timeout(2000)
            tab.screenshot(path=work / "shot.png")
        finally:
            server.kill()
    Image.open(work / "shot.png").save(IMAGES / "editor.png", optimize=True)


def translate(work: Path) -> None:
    """A small deck whose German is under way."""
    from playwright.sync_api import sync_playwright

    cards = {
        "Ranger,2,Draw 3 cards.": ("Waldläufer", "Ziehe 2 Karten."),
        "Smith,4,Gain 2 gold for each tool that you own.": (
            "Schmied",
            "Nimm 2 Gold für jedes deiner Werkzeuge.",
        ),
        "Herald,3,Each other player discards 1 card.": ("Herold", "Alle anderen werfen 2 Karten ab."),
        "Jester,1,Swap hands with the player on your left.": ("", ""),
    }
    german = {"Keep": "Bergfried", "Heroes": "Helden"}
    for row, (name, text) in cards.items():
        source, _, rule = row.split(",")
        german |= {source: name, rule.replace("Draw 3", "Draw 2"): text}
    (work / "translations").mkdir()
    entries = (f'msgid "{source}"\nmsgstr "{text}"\n' for source, text in german.items())
    (work / "translations/de.po").write_text("\n".join(entries), "utf-8")
    (work / "heroes.csv").write_text("\n".join(["Name,Cost,Text", *cards]))
    deck = "{kind: card, layout: fantasy, items: heroes.csv}"
    (work / "game.yaml").write_text(f"format: 1\nname: Keep\ncomponents:\n  heroes: {deck}\n")
    command = [*PNP, "edit", str(work), "--lang", "de", "--no-open", "--port", "0"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as browsers,
    ):
        try:
            browser = browsers.chromium.launch(executable_path=shutil.which("chromium"))
            tab = browser.new_page(viewport={"width": 1440, "height": 800})
            tab.goto(re.findall(r"http\S+", server.stdout.readline())[0])
            tab.get_by_label("Translation of Smith").click()
            tab.wait_for_timeout(2000)
            tab.screenshot(path=work / "shot.png")
        finally:
            server.kill()
    Image.open(work / "shot.png").save(IMAGES / "translate.png", optimize=True)


def right_to_left(work: Path) -> None:
    """The top of a rulebook's page, in English and in Arabic."""
    rules = "## {}\n\n1. {}\n2. {}\n\n> {}\n\n| {} | {} |\n|---|---|\n| {} | 6 |\n"
    texts = {
        "en": "Setting up;Shuffle the cards.;Deal 3 to each player.;The youngest starts.;Card;Copies;Ladder",
        "ar": "التحضير;اخلط البطاقات.;وزّع 3 على كل لاعب.;يبدأ الأصغر سنًا.;البطاقة;النسخ;سلم",
    }
    whole = Image.new("RGB", (2 * 611 + 16, 272), TABLE)
    for column, (code, words) in enumerate(texts.items()):
        game = f"format: 1\nname: Orchard\nlanguage: {code}\nlocalize: yes\n"
        (work / "game.yaml").write_text(game + "components: {cards: {kind: card, items: [Ace]}}", "utf-8")
        (work / "rules.md").write_text(rules.format(*words.split(";")), "utf-8")
        files = pnp.build(work, out=work / code, paper="a4").files
        book = pypdfium2.PdfDocument(next(file.path for file in files if file.role == "rulebook"))
        whole.paste(
            book[1].render(scale=2).to_pil().reduce(2).crop((0, 20, 595, 260)), (16 + column * 611, 16)
        )
    save(whole, "right-to-left.png")


def icons(work: Path) -> None:
    """The first rows of a contact sheet, and its foot."""
    subprocess.run([*PNP, "icons", "sword", "--paper", "a4", "--out", work], check=True, capture_output=True)
    sheet = pypdfium2.PdfDocument((work / "icons-sword.pdf").read_bytes())[0]
    whole = sheet.render(scale=840 / sheet.get_width()).to_pil().convert("RGB")
    picture = whole.crop((0, 24, 840, 488))
    picture.paste(whole.crop((0, 1104, 840, 1164)), (0, 404))
    save(picture, "icons.png")


def themes(work: Path) -> None:
    """Each theme's front, above its back."""
    cards = {
        "fantasy": "name: Ember Drake, type: Dragon, cost: 4, icon: gi_dragon_head, color: '#a8322a',"
        " attack: 4, health: 3, text: '**Flying.** Deal 2 :sword: to all.', flavor: The hills recall.",
        "scifi": "name: Survey Probe, type: Drone, cost: 2, icon: gi_satellite, color: '#0f7f94', range: 3,"
        " text: Look at the top two cards of any sector.",
        "resource": "name: Grain, icon: gi_wheat, color: '#a86a10', text: Two make one loaf at any mill.",
        "party": "category: Space, question: 'Which planet has the shortest day?', answer: Jupiter,"
        " icon: gi_ringed_planet, color: '#d6336c'",
        "full-art": "name: Last Light, type: Coast, cost: 1, art: coast.svg, text: No ship sinks here.",
        "playing": "name: Queen of Hearts",
    }
    shared = "kind: card, title: Far Shores"
    components = "".join(
        f"  deck{n}: {{{shared}, layout: {theme}, back: yes, items: [{{{card}}}]}}\n"
        for n, (theme, card) in enumerate(cards.items())
    )
    (work / "game.yaml").write_text(f"format: 1\nname: Themes\ncomponents:\n{components}", "utf-8")
    shutil.copy(IMAGES.with_name("recipes") / "coast.svg", work)
    subprocess.run([*PNP, "export", "images", work, "--strict", "--out", work / "out"], check=True)
    whole = Image.new("RGB", (len(cards) * 266 + 16, 748), TABLE)
    for column in range(len(cards)):
        for row, ending in enumerate(("-*.front.png", ".back.png")):
            card = Image.open(next(work.glob(f"out/images/deck{column}{ending}")))
            corners = Image.new("L", (1000, 1400))
            ImageDraw.Draw(corners).rounded_rectangle((0, 0, 999, 1399), 48, 255)
            place = (16 + column * 266, 16 + row * 366)
            whole.paste(card.resize((250, 350), Image.Resampling.LANCZOS), place, corners.reduce(4))
    save(whole, "themes.jpg")


def changes(work: Path) -> None:
    """The tops of the patch notes and of the update's cover, for the game in versions.md."""
    source = IMAGES.with_name("versions.md").read_text("utf-8")
    (game, first, second) = re.findall(r"^# duel/\S+\n(.*?)```", source, re.MULTILINE | re.DOTALL)
    folder = work / "duel"
    folder.mkdir()
    for version, rows in (("0.1", first), ("0.2", second)):
        (folder / "game.yaml").write_text(game.replace("0.1", version), "utf-8")
        (folder / "cards.csv").write_text(rows, "utf-8")
        subprocess.run([*PNP, "release", folder], check=True, capture_output=True)
    whole = Image.new("RGB", (1648, 452), TABLE)
    for column, (command, name) in enumerate(((["diff", "--notes"], "changes"), (["build"], "update"))):
        options = ["--since", "0.1", "--paper", "a4", "--out", work]
        subprocess.run([*PNP, *command, folder, *options], check=True, capture_output=True)
        sheet = pypdfium2.PdfDocument((work / f"duel-{name}.pdf").read_bytes())[0]
        top = sheet.render(scale=800 / sheet.get_width()).to_pil().crop((0, 0, 800, 420))
        whole.paste(top, (16 + column * 816, 16))
    whole.save(IMAGES / "changes.png", optimize=True)


def elements(work: Path) -> None:
    """Each element's sample. The tests hold both painters to these, so look at any that changes."""
    game = IMAGES.with_name("samples")
    options = ["--only", "samples", "--dpi", "254", "--no-sheets", "--strict", "--out", work]
    subprocess.run([*PNP, "export", "images", game, *options], check=True, capture_output=True)
    (IMAGES / "elements").mkdir(exist_ok=True)
    for layout in game.glob("layouts/*.yaml"):
        save(Image.open(work / "images" / f"samples-{layout.stem}.front.png"), f"elements/{layout.stem}.png")


def gallery(work: Path) -> None:
    """Writes gallery.md too. A recipe's first comment is its title, and the others are its text."""
    game = IMAGES.with_name("recipes")
    options = ["--dpi", "254", "--no-sheets", "--strict", "--out", work]
    subprocess.run([*PNP, "export", "images", game, *options], check=True, capture_output=True)
    (IMAGES / "recipes").mkdir(exist_ok=True)
    recipes, heroes = pnp.load(game).components
    pictures = {"trading-card": f"heroes-{heroes.items[0].id}"}
    pictures |= {item.name: f"recipes-{item.id}" for item in recipes.items}
    page = IMAGES.with_name("gallery.md")
    written = page.read_text("utf-8")
    sections = [written.partition("\n## ")[0]]
    for name, picture in pictures.items():
        save(Image.open(work / "images" / f"{picture}.front.png").convert("RGB"), f"recipes/{name}.jpg")
        source = (game / "layouts" / f"{name}.yaml").read_text("utf-8")
        title, *text = re.findall(r"(?m)^# (.*\n)", source)
        layout = re.sub(r"(?m)^#.*\n", "", source)
        sections.append(
            f"## {title}\n{''.join(text)}\n![{title.strip()}](images/recipes/{name}.jpg)\n\n"
            f"```yaml\n# recipes/layouts/{name}.yaml\n{layout}```\n"
        )
    sections.append(
        f"## The game\n\n```yaml\n# recipes/game.yaml\n{(game / 'game.yaml').read_text('utf-8')}```\n"
    )
    sections.append(written[written.index("## A rulebook") :])
    page.write_text("\n".join(sections), "utf-8")


def rulebook(work: Path) -> None:
    """The four pages of the rulebook in gallery.md, and beside them its sell sheet."""
    source = IMAGES.with_name("gallery.md").read_text("utf-8")
    for name, block in re.findall(r"(?ms)^```\w+\n(?:#|<!--) market/(\S+)[^\n]*\n(.*?)^```", source):
        (work / name).write_text(block, "utf-8")
    whole = Image.new("RGB", (1998, 1410), TABLE)
    for number in range(4):
        shown = page(str(work), work / "out", number, 480, only=["rulebook"])
        whole.paste(shown, (16 + number % 2 * 496, 16 + number // 2 * 697))
    whole.paste(page(str(work), work / "out", 0, 974, only=["sell-sheet"]), (1008, 16))
    save(whole, "rulebook.jpg")


def text(work: Path) -> None:
    """A picture for each component of the game in text.md, with its items side by side."""
    source = IMAGES.with_name("text.md").read_text("utf-8")
    blocks = re.findall(r"^# (?:at the end of )?game.yaml\n(.*?)```", source, re.MULTILINE | re.DOTALL)
    (work / "game.yaml").write_text("".join(blocks), "utf-8")
    options = ["--dpi", "254", "--no-sheets", "--strict", "--out", work / "out"]
    subprocess.run([*PNP, "export", "images", work, *options], check=True, capture_output=True)
    index = json.loads((work / "out" / "images" / "index.json").read_text("utf-8"))
    (IMAGES / "text").mkdir(exist_ok=True)
    for component in pnp.load(work).components:
        names = (entry["faces"][0] for entry in index["items"] if entry["component"] == component.id)
        pieces = [Image.open(work / "out" / "images" / name).convert("RGBA") for name in names]
        step = pieces[0].width + 16
        whole = Image.new("RGB", (len(pieces) * step + 16, pieces[0].height + 32), TABLE)
        for column, piece in enumerate(pieces):
            whole.paste(piece, (16 + column * step, 16), piece)
        save(whole, f"text/{component.id}.png")


def shapes(work: Path) -> None:
    """A picture for each component of the game in shapes.md. Those of `sizes` show what is measured."""
    source = IMAGES.with_name("shapes.md").read_text("utf-8")
    blocks = re.findall(r"^# (?:at the end of )?game.yaml\n(.*?)```", source, re.MULTILINE | re.DOTALL)
    (work / "game.yaml").write_text("".join(blocks), "utf-8")
    options = ["--dpi", "254", "--no-sheets", "--strict", "--out", work / "out"]
    subprocess.run([*PNP, "export", "images", work, *options], check=True, capture_output=True)
    (IMAGES / "shapes").mkdir(exist_ok=True)
    for component in pnp.load(work).components:
        names = [f"{component.id}-{item.id}.front.png" for item in component.items]
        names += [f"{component.id}.back.png"] if component.id == "rooms" else []
        pieces = [Image.open(work / "out" / "images" / name).convert("RGBA") for name in names]
        is_measured, columns = component.id == "sizes", min(len(pieces), 4)
        across = max(piece.width for piece in pieces) + 40
        down = max(piece.height for piece in pieces) + (110 if is_measured else 40)
        whole = Image.new("RGB", (columns * across, -(-len(pieces) // columns) * down), TABLE)
        for index, piece in enumerate(pieces):
            x, y = index % columns * across + (across - piece.width) // 2, index // columns * down + 20
            whole.paste(piece, (x, y), piece)
            if is_measured:
                measure(ImageDraw.Draw(whole), component.items[index].fields["shape"], x, y, piece)
        save(whole, f"shapes/{component.id}.png")


def measure(pen: ImageDraw.ImageDraw, shape: str, x: int, y: int, piece: Image.Image) -> None:
    """A bar along the length that `size` gives, and the shape's name."""
    length, foot = 150 if shape.startswith("polyomino") else 300, y + piece.height + 18
    if piece.width == length or shape.startswith("polyomino"):
        bars = [(x, foot, x + length, foot), *((end, foot - 8, end, foot + 8) for end in (x, x + length))]
    else:
        left = x - 18
        bars = [(left, y, left, y + length), *((left - 8, end, left + 8, end) for end in (y, y + length))]
    for bar in bars:
        pen.line(bar, INK, 3)
    name = shape if len(shape) < 24 else shape.partition("(")[0] + "(…)"
    pen.text((x + piece.width / 2, foot + 32), f"{name}, {length // 10} mm", INK, LABEL, "mm")


def folding(work: Path) -> None:
    """The printed pieces of each component of the game in folding.md."""
    source = IMAGES.with_name("folding.md").read_text("utf-8")
    (work / "game.yaml").write_text(re.findall(r"(?ms)^# game.yaml\n(.*?)```", source)[0], "utf-8")
    (IMAGES / "folding").mkdir(exist_ok=True)
    for name in ("heroes", "dials", "screens", "dividers", "stickers", "dice"):
        only, paper = ("dice" if name == "stickers" else name), "300x210" if name == "screens" else "a3"
        built = pnp.build(
            work, out=work / name, only=only, paper=paper, paper_dice=name == "dice", strict=True
        )
        sides = []
        for sheet in list(pypdfium2.PdfDocument(built.files[0].path.read_bytes()))[1:]:
            image = sheet.render(scale=1.4, crop=(0, 24, 0, 0)).to_pil().convert("RGB")
            if ink := ImageOps.invert(image).getbbox():
                sides.append(ImageOps.expand(image.crop(ink), 16, "white"))
        if name == "screens":
            sides = [side.rotate(turn, expand=True) for side, turn in zip(sides, (90, -90), strict=True)]
        sides = sides[:1] if name == "dividers" else sides
        whole = Image.new("RGB", (max(s.width for s in sides), sum(s.height for s in sides)), "white")
        for number, side in enumerate(sides):
            whole.paste(side, (0, sum(above.height for above in sides[:number])))
        save(whole, f"folding/{name}.png")


def maps(work: Path) -> None:
    """The boards of the game in maps.md."""
    source = IMAGES.with_name("maps.md").read_text("utf-8")
    for name, block in re.findall(r"(?ms)^```\w+\n# (?:at the end of )?(\S+)\n(.*?)```", source):
        with (work / name).open("a", encoding="utf-8") as file:
            file.write(block)
    options = ["--dpi", "150", "--no-sheets", "--strict", "--out", work / "out"]
    subprocess.run([*PNP, "export", "images", work, *options], check=True, capture_output=True)
    (IMAGES / "maps").mkdir(exist_ok=True)
    for path in work.glob("out/images/*.front.png"):
        Image.open(path).convert("RGB").save(
            IMAGES / "maps" / f"{path.name.partition('-')[0]}.jpg", quality=90
        )


def starters(work: Path) -> None:
    """The picture on each starter's cover."""
    whole = Image.new("RGB", (3 * 556 + 16, 329), TABLE)
    for column, name in enumerate(("wargame", "routes", "dungeon")):
        cover = page(name, work / name, 0, 1260).crop((90, 90, 1170, 684))
        whole.paste(cover.resize((540, 297), Image.Resampling.LANCZOS), (16 + column * 556, 16))
    save(whole, "starters.jpg")


def expansion(work: Path) -> None:
    """The cover and the cards of the first kit in expansions.md."""
    source = IMAGES.with_name("expansions.md").read_text("utf-8")
    (work / "game.yaml").write_text(
        re.findall(r"(?ms)^# cold-fusion/game.yaml\n(.*?)```", source)[0], "utf-8"
    )
    whole = Image.new("RGB", (3 * 556 + 16, 796), TABLE)
    for column, number in enumerate((0, 6, 7)):
        whole.paste(page(str(work), work / "out", number, 540), (16 + column * 556, 16))
    save(whole, "expansion.jpg")


def balance(work: Path) -> None:
    """The pages of pnp stats for the list in balance.md, side by side."""
    source = IMAGES.with_name("balance.md").read_text("utf-8")
    (work / "beasts.csv").write_text(re.findall(r"(?ms)^# beasts.csv\n(.*?)```", source)[0], "utf-8")
    options = ["--pdf", "--paper", "a4", "--out", work]
    subprocess.run([*PNP, "stats", work / "beasts.csv", *options], check=True, capture_output=True)
    pages = pypdfium2.PdfDocument((work / "beasts-stats.pdf").read_bytes())
    whole = Image.new("RGB", (len(pages) * 816 + 16, 1164), TABLE)
    for column, sheet in enumerate(pages):
        whole.paste(sheet.render(scale=800 / sheet.get_width()).to_pil(), (16 + column * 816, 16))
    save(whole, "balance.jpg")


def press_box(work: Path) -> None:
    """A tuck box as a factory gets it."""
    options = ["--preset", "pdf", "--only", "function_box", "--out", work]
    subprocess.run([*PNP, "export", "shop", "crypto-clash", *options], check=True, capture_output=True)
    art, lines = (
        pypdfium2.PdfDocument((work / folder / "crypto-clash-function_box.pdf").read_bytes())[0]
        .render(scale=1)
        .to_pil()
        .convert("RGB")
        for folder in ("shop", "shop/cut")
    )
    both = Image.composite(lines, art, lines.convert("L").point(lambda level: 255 if level < 235 else 0))
    whole = Image.new("RGB", (3 * (art.width + 16) + 16, art.height + 64), TABLE)
    for column, (label, image) in enumerate(
        {"The art": art, "Its file in cut/": lines, "Together": both}.items()
    ):
        left = 16 + column * (art.width + 16)
        whole.paste(image, (left, 48))
        ImageDraw.Draw(whole).text((left + art.width / 2, 26), label, INK, LABEL, "mm")
    save(whole, "press-box.png")


def figures(work: Path) -> None:
    """The rulebook of figures.md, and the sell sheet of documents.md."""
    source = "".join(IMAGES.with_name(name).read_text("utf-8") for name in ("figures.md", "documents.md"))
    for name, block in re.findall(
        r"(?ms)^```\w+\n(?:#|<!--) (?:at the end of )?(\S+)[^\n]*\n(.*?)^```", source
    ):
        (work / name).parent.mkdir(exist_ok=True)
        with (work / name).open("a", encoding="utf-8") as file:
            file.write(block)
    whole = Image.new("RGB", (2 * 816 + 16, 1164), TABLE)
    for column in range(2):
        whole.paste(
            page(str(work), work / "out", column + 1, 800, only=["rulebook"]), (16 + column * 816, 16)
        )
    save(whole, "figures.jpg")
    sheet = page(str(work), work / "out", 0, 800, only=["sell-sheet"])
    save(ImageOps.expand(sheet, 16, TABLE), "sell-sheet.jpg")


def callouts(work: Path) -> None:
    """Each kind of callout, in colour and in grey."""
    texts = {
        "NOTE": "Boats never block each other.",
        "TIP": "Sail early for the best goods.",
        "IMPORTANT": "Pay your crew before you trade.",
        "WARNING": "A boat with no crew cannot sail.",
        "CAUTION": "Cargo left at sea is lost.",
        "EXAMPLE": "A roll of 3 reaches the harbour.",
    }
    (work / "rules.md").write_text("\n\n".join(f"> [!{kind}]\n> {text}" for kind, text in texts.items()))
    book = "{size: 90mm x 140mm, margin: 8mm, title: none}"
    cards = "{cards: {kind: card, items: [Boat]}}"
    game = f"format: 1\nname: Harbour\ndocuments: {{rulebook: {book}}}\ncomponents: {cards}\n"
    (work / "game.yaml").write_text(game)
    rulebook = next(pnp.build(work, out=work / "out").folder.glob("*rulebook.pdf"))
    shown = pypdfium2.PdfDocument(rulebook.read_bytes())[0].render(scale=1.7).to_pil().convert("RGB")
    whole = Image.new("RGB", (2 * shown.width, shown.height))
    whole.paste(shown, (0, 0))
    whole.paste(ImageOps.grayscale(shown), (shown.width, 0))
    save(whole, "callouts.png")


def web_page(work: Path) -> None:
    from playwright.sync_api import sync_playwright

    subprocess.run([*PNP, "export", "html", "eclips", "--out", work], check=True, capture_output=True)
    views = (
        (1120, "light", "header"),
        (390, "light", "h3:text('Cores')"),
        (390, "dark", "h3:text('Projects')"),
    )
    whole, left = Image.new("RGB", (1964, 812), TABLE), 16
    with sync_playwright() as browsers:
        browser = browsers.chromium.launch(executable_path=shutil.which("chromium"))
        for width, scheme, place in views:
            tab = browser.new_page(viewport={"width": width, "height": 780}, color_scheme=scheme)
            tab.goto(next(work.glob("html/*.html")).as_uri())
            tab.locator(place).first.evaluate("element => element.scrollIntoView()")
            tab.screenshot(path=work / "shot.png")
            whole.paste(Image.open(work / "shot.png"), (left, 16))
            left += width + 16
    save(whole, "web-page.png")


DRAWINGS = {
    draw.__name__: draw
    for draw in (
        games,
        modes,
        cutting,
        table,
        preview,
        editor,
        translate,
        right_to_left,
        icons,
        themes,
        changes,
        elements,
        gallery,
        rulebook,
        text,
        shapes,
        balance,
        callouts,
        maps,
        folding,
        starters,
        expansion,
        web_page,
        figures,
        press_box,
    )
}
if unknown := [name for name in sys.argv[1:] if name not in DRAWINGS]:
    sys.exit(f"There is no drawing '{unknown[0]}'. Choose from {', '.join(DRAWINGS)}.")
IMAGES.mkdir(exist_ok=True)
for name in sys.argv[1:] or DRAWINGS:
    with TemporaryDirectory() as folder:
        DRAWINGS[name](Path(folder))
