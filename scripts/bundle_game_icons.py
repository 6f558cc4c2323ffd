"""Makes templates/icons: uv run python scripts/bundle_game_icons.py PACKAGE CHECKOUT.

PACKAGE is the unpacked npm package @iconify-json/game-icons, which has the outlines. CHECKOUT is a copy of
the game-icons/icons repository, whose folders say who drew each. The same input gives the same bytes.
"""

import io
import json
import re
import sys
import zipfile
from collections import Counter
from pathlib import Path

import resvg_py
from PIL import Image, ImageChops, ImageStat

TARGET = Path(__file__).resolve().parent.parent / "templates" / "icons"
BODY = re.compile(r'<path fill="currentColor" d="([^"]+)"/>')
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><path fill="#fff" d="{}"/></svg>'
# The folders that are not named after an author in license.txt.
OTHER_FOLDERS = {"lucasms": "Lucas", "various-artists": "various artists"}
SAME_PICTURE = 4.0  # The most that two drawings of one icon differ on average, out of 255.
NOTICE = """\
game-icons.zip holds {count:,} icons from game-icons.net (https://game-icons.net), under the Creative Commons
Attribution 3.0 licence (CC BY 3.0, https://creativecommons.org/licenses/by/3.0/).

The outlines are those of @iconify-json/game-icons {version}, which drops each icon's background. In the zip,
authors.json says who drew each icon, and license.txt is the set's own notice.

Icons made by:

{authors}
"""


def read_outlines(package: Path) -> dict[str, str]:
    outlines = {}
    for name, icon in sorted(json.loads((package / "icons.json").read_bytes())["icons"].items()):
        match = BODY.fullmatch(icon["body"])
        if not match or icon.keys() - {"body", "hidden"}:
            sys.exit(f"{name} is not one plain path on the usual canvas")
        outlines[name] = match[1]
    return outlines


def names_by_folder(notice: str) -> dict[str, str]:
    """Each author's full name, by its letters and digits."""
    names = [re.split(",| - ", line)[0].strip() for line in re.findall(r"^- (.*)", notice, re.MULTILINE)]
    by_folder = {name: name for name in names} | OTHER_FOLDERS
    return {letters(folder): name for folder, name in by_folder.items()}


def letters(name: str) -> str:
    return re.sub("[^a-z0-9]", "", name.lower())


def rendered(svg: str) -> Image.Image:
    data = resvg_py.svg_to_bytes(svg_string=svg, width=128, background="black", skip_system_fonts=True)
    return Image.open(io.BytesIO(bytes(data))).convert("L")


def files_that_show(outline: str, files: list[Path]) -> list[Path]:
    """Several authors may have used one name, and the picture tells whose icon this is. Failing that, all."""
    if len(files) < 2:
        return files
    ours = rendered(SVG.format(outline))
    differences = {file: ImageChops.difference(ours, rendered(file.read_text("utf-8"))) for file in files}
    return [file for file in files if ImageStat.Stat(differences[file]).mean[0] < SAME_PICTURE] or files


def find_authors(outlines: dict[str, str], checkout: Path) -> dict[str, list[str]]:
    full_names = names_by_folder((checkout / "license.txt").read_text("utf-8"))
    files: dict[str, list[Path]] = {}
    for file in sorted(checkout.glob("*/*.svg")):
        if file.parent.name != "badges":  # These are round versions of other icons, and not in the package.
            files.setdefault(file.stem, []).append(file)
    return {
        name: [
            full_names[letters(file.parent.name)] for file in files_that_show(outline, files.get(name, []))
        ]
        for name, outline in outlines.items()
    }


def write_notice(authors: dict[str, list[str]], version: str) -> str:
    counts = Counter(" or ".join(names) or "authors not on record" for names in authors.values())
    lines = "\n".join(f"{count:>6}  {name}" for name, count in counts.most_common())
    notice = NOTICE.format(count=len(authors), version=version, authors=lines)
    (TARGET / "LICENSE.txt").write_bytes(notice.encode())
    return notice


def main(package: Path, checkout: Path) -> None:
    outlines = read_outlines(package)
    authors = find_authors(outlines, checkout)
    members = {
        "credits.txt": write_notice(authors, json.loads((package / "package.json").read_bytes())["version"]),
        "license.txt": (checkout / "license.txt").read_text("utf-8"),
        "authors.json": json.dumps(authors, indent=0),
        **outlines,
    }
    with zipfile.ZipFile(TARGET / "game-icons.zip", "w") as archive:
        for name, text in members.items():
            entry = zipfile.ZipInfo(name)  # It has a fixed date, unlike a member given by name.
            entry.create_system = 3  # Unix, wherever this runs.
            archive.writestr(entry, text, zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
