"""Pulls the pictures that a game gives by address."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass, field

from pnp.model import limits
from pnp.model.diagnostics import GameError, Problem, Report
from pnp.model.picture import pulled_stem
from pnp.project.compile import compile_game
from pnp.project.editing.files import GameFiles
from pnp.project.editing.new_files import checked_suffix
from pnp.project.load import Source
from pnp.project.pull.download import Downloader
from pnp.project.pull.files import PulledFiles, fingerprint
from pnp.project.pull.google import file_address
from pnp.read.folder import Folder

SVG_START = re.compile(rb"(\xef\xbb\xbf)?\s*<(\?xml|svg|!--|!DOCTYPE svg)")
ROUNDS = 4


@dataclass(slots=True)
class PulledArt:
    """Files by their names in the game's folder."""

    added: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    same: list[str] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)  # Addresses.
    report: Report = field(default_factory=Report)
    size: int = 0


def pull_art(source: Source, files: PulledFiles, downloader: Downloader, again: bool = True) -> PulledArt:
    """A picture that fails is a warning, and the others go on. `again` includes those already there."""
    art, folder = PulledArt(), Folder(files.root)
    done: set[str] = set()
    for _ in range(ROUNDS):  # An element that lacks its texture never asks for its mask.
        addresses, is_complete = _addresses_in(source)
        added = len(art.added)
        for address in sorted(addresses - done):
            if len(done) >= limits.PULLED_PICTURES or art.size > limits.PULLED_BYTES:
                most = f"{limits.PULLED_PICTURES:,} pictures or {limits.PULLED_BYTES // 2**30} GB"
                hint = "pnp pull --art missing goes on with the rest"
                art.report.warning("limit", f"one pull downloads at most {most}", None, hint)
                return art
            path = folder.pulled_picture(address)
            if again or not path:
                done.add(address)
                _pull_picture(address, folder.name_of(path) if path else "", files, downloader, art)
        if is_complete or len(art.added) == added:
            break
    if not is_complete and not art.failed and not _addresses_in(source)[1]:
        message = "the game has errors, so some art may not have been found"
        art.report.warning("art-not-pulled", message, None, "pnp check lists them; then pull again")
    return art


def _addresses_in(source: Source) -> tuple[set[str], bool]:
    """Those that the game draws, and whether all of it could be laid out.

    Laying it out finds an address that an expression builds, and passes over a link that is only text.
    """
    report = Report()
    with suppress(GameError):
        compiled = compile_game(source, report)
        pictures = compiled.world.pictures
        for piece in compiled.pieces.values():  # Another process may have drawn it.
            for name in (read.name for read in piece.log.reads if read.kind == "picture"):
                pictures.awaits_pull(name)
        return pictures.addresses, not report.has("error")
    return set(), False


def _pull_picture(
    address: str, old_name: str, files: PulledFiles, downloader: Downloader, art: PulledArt
) -> None:
    try:
        data = downloader.get(file_address(address))
        art.size += len(data)
        called = "the download.svg" if SVG_START.match(data) else "the download"
        name = pulled_stem(address) + checked_suffix(GameFiles(files.root), called, data)
        old = files.read(old_name) if old_name else None
        files.save({old_name or name: None} | {name: data})  # The old one may have another ending.
    except Problem as problem:
        art.failed.append(address)
        message = f"{address} was not pulled: {problem.message}"
        art.report.warning("art-not-pulled", message, None, problem.hint)
        return
    if old is None:
        art.added.append(name)
    elif fingerprint(old) == fingerprint(data):
        art.same.append(name)
    else:
        art.changed.append(name)
