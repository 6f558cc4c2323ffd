"""pnp release: records the present version in the game's folder."""

from __future__ import annotations

import io
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pnp.document.compiled import Compiled
from pnp.model.bundled import GAMES
from pnp.model.diagnostics import Diagnostic, Report, UsageError
from pnp.model.progress import Progress, with_progress
from pnp.model.version import MANIFEST_FORMAT, VERSION
from pnp.model.worded import source_of
from pnp.paint.png import Raster, rasterize
from pnp.pieces.portraits import portrait
from pnp.project.compile import compile_game, raise_on_errors
from pnp.project.differences import compare
from pnp.project.expansions import takes_out_others
from pnp.project.history import LAST
from pnp.project.load import Source
from pnp.project.manifest import as_json, choices_of, listed_components, listed_take_out
from pnp.project.old_pictures import release_picture
from pnp.project.writing import write_new
from pnp.read.snapshots import Snapshot, read_releases, release_file

PICTURE_PIXELS = 520  # Along the longer side: 150 dpi for a poker card.
PICTURE_QUALITY = 70


class Released(NamedTuple):
    version: str
    file: Path
    is_new: bool
    previous: str  # The version before it, if any.
    diagnostics: tuple[Diagnostic, ...]


def release_game(source: Source, strict: bool, progress: Progress | None = None) -> Released:
    if source.file.resolve().is_relative_to(GAMES.resolve()):
        raise UsageError("this game comes with pnp; make a copy to release, with pnp new DIR --from GAME")
    report = Report()
    compiled = compile_game(source, report, progress=progress)
    game = replace(compiled.game, version=source_of(compiled.game.version))
    home, releases = compiled.world.folder, []
    with report.catching(game.span):
        releases = read_releases(home, game.variant)
    raise_on_errors(report, strict)
    if game.version in ("", LAST):
        raise UsageError('the game has no version to record; write version: "0.1" in its game.yaml')
    name = release_file(game.version, game.variant)
    for recorded in releases:
        if release_file(recorded.version, game.variant).casefold() == name.casefold():
            _require_unchanged(recorded, compiled)
            return Released(game.version, home.root / name, False, "", report.diagnostics)
    record = {
        "format": MANIFEST_FORMAT,
        "pnp_version": VERSION,
        "game": game.id,
        "version": game.version,
        **choices_of(game),
        "release": max((found.number for found in releases), default=0) + 1,
        "components": listed_components(compiled),
        **listed_take_out(compiled),
    }
    pictures: dict[str, bytes] = {}
    with report.catching(game.span):
        pictures = _new_pictures(compiled, progress)
    raise_on_errors(report, strict=False)
    write_new(home.root, {**pictures, name: as_json(record)})
    previous = releases[-1].version if releases else ""
    return Released(game.version, home.root / name, True, previous, report.diagnostics)


def _require_unchanged(recorded: Snapshot, compiled: Compiled) -> None:
    changes = [change for kind in compare(recorded, compiled) for change in kind]
    if not changes and takes_out_others(recorded, compiled):
        raise UsageError(
            f"version {recorded.version} is recorded already, and took other pieces out of the base game; "
            "a release never changes, so write a new version in game.yaml"
        )
    if changes:
        others = f" and {len(changes) - 1} more differ" if changes[1:] else " differs"
        raise UsageError(
            f"version {recorded.version} is recorded already, and {changes[0].name}{others} from it; "
            "a release never changes, so write a new version in game.yaml"
        )


def _new_pictures(compiled: Compiled, progress: Progress | None) -> dict[str, bytes]:
    pieces = {release_picture(piece.hash): piece for piece in compiled.pieces.values() if piece.faces}
    names = [name for name in pieces if not (compiled.world.folder.root / name).exists()]
    portraits = [portrait(pieces[name].shape, pieces[name].faces) for name in names]
    rasters = [Raster.at(each, PICTURE_PIXELS * 25.4 / max(each.width, each.height)) for each in portraits]
    pictures = {}
    for name, image in zip(with_progress(names, "Picturing", progress), rasterize(rasters), strict=True):
        data = io.BytesIO()
        image.save(data, "WEBP", quality=PICTURE_QUALITY, method=2)
        pictures[name] = data.getvalue()
    return pictures
