"""pnp new --from ADDRESS: a game around a downloaded sheet."""

from __future__ import annotations

import os
import re
import shutil
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from pnp.model.diagnostics import GameError, Report, UsageError
from pnp.model.file_names import portable_name
from pnp.project.load import Source
from pnp.project.locate import GAME_FILES
from pnp.project.new_game import start_game
from pnp.project.pull.art import PulledArt, pull_art
from pnp.project.pull.download import Downloader
from pnp.project.pull.files import RECORD, PulledFiles
from pnp.project.pull.google import list_address, parts_of, sheet_link
from pnp.project.pull.lists import require_table
from pnp.read.item_lists import WORKBOOK_SIGNATURES
from pnp.resolve.layout_choice import YAML_ENDING, back_name


def start_from_address(
    folder: Path, url: str, flags: Source, downloader: Downloader
) -> tuple[list[str], PulledArt]:
    """The names of the files that were written, and the art among them. The file of `flags` is not used."""
    for name in (GAME_FILES[0], RECORD):
        if os.path.lexists(folder / name):
            raise UsageError(
                f"{folder / name} is there already, and pnp new never overwrites; choose a new folder"
            )
    report = Report()
    with report.catching(None), TemporaryDirectory(prefix="pnp-") as scratch:
        format = _format_for(url, flags)
        data = downloader.get(list_address(url, format))
        require_table(data)
        if format == "csv" and data.startswith(WORKBOOK_SIGNATURES):
            format = "xlsx"
        stem = "-".join(re.findall(r"\w+", folder.resolve().name)) or "cards"  # It names the game.
        file = Path(scratch, portable_name(f"{stem}.{format}"))
        file.write_bytes(data)
        source = replace(flags, file=file, layout=_layout_beside(file, flags.layout))
        names = start_game(folder, source, url)
        files = PulledFiles(folder)
        files.save({file.name: data})
        art = pull_art(Source(files.root / GAME_FILES[0]), files, downloader)
        return sorted([*names, RECORD, *art.added]), art
    raise GameError(report.diagnostics)


def _format_for(url: str, flags: Source) -> str:
    """A link to one tab gives that tab, and a link to a whole sheet gives a workbook."""
    link = sheet_link(url)
    if link is None:
        ending = parts_of(url).path.lower().rpartition(".")[2]
        return ending if ending in ("tsv", "xlsx", "ods") else "csv"
    if flags.list_options.sheets:
        return "xlsx"
    return link.format or ("csv" if link.tab else "xlsx")


def _layout_beside(file: Path, layout: str) -> str:
    """A layout's file must lie beside the list to be copied into the game."""
    path = Path(layout)
    if not (YAML_ENDING.search(layout) and path.is_file()):
        return layout
    for side in (path, path.with_name(back_name(path.name))):
        if side.is_file():
            shutil.copyfile(side, file.with_name(side.name))
    return path.name
