"""Pictures of the pieces of earlier kits, by their hashes."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pnp.document.compiled import Compiled
from pnp.drawing.geometry import Box
from pnp.drawing.lettering import Lettering
from pnp.drawing.primitives import Drawing, Image
from pnp.model.diagnostics import Problem
from pnp.pieces.album import FAULTS, Album, encode_album, hashes_in
from pnp.pieces.portraits import portrait
from pnp.project.writing import STATE
from pnp.read.pictures import read_raster
from pnp.read.snapshots import RELEASES

ALBUMS = f"{STATE}/albums"
RELEASE_PICTURES = f"{RELEASES}/pictures"
NAME_LENGTH = 16


def release_picture(hash: str) -> str:
    """Releases share the picture of a piece that has not changed."""
    return f"{RELEASE_PICTURES}/{hash[:NAME_LENGTH]}.webp"


def album_files(compiled: Compiled, out: Path, code: str) -> dict[str, bytes]:
    """An album of the pieces that no earlier build in this folder has drawn."""
    name = f"{ALBUMS}/{code}"
    known = set().union(*(hashes_in(path) for path in (out / ALBUMS).glob("*")))
    new = [piece for piece in compiled.pieces.values() if piece.faces and piece.hash not in known]
    return {name: encode_album(new)} if new else {}


def old_pictures(hashes: Iterable[str], compiled: Compiled, out: Path) -> dict[str, Drawing]:
    """A piece that is in no release, and in no album that can still be drawn, has none."""
    wanted, found, lettering = set(hashes), {}, Lettering()
    for piece in compiled.pieces.values():
        if piece.hash in wanted and piece.faces:  # Only some of its copies go.
            found[piece.hash] = lettering.outlined(portrait(piece.shape, piece.faces))
    for hash in wanted - found.keys():
        if picture := _released(hash, compiled):
            found[hash] = picture
    for path in sorted((out / ALBUMS).glob("*")):
        if here := (wanted - found.keys()) & hashes_in(path):
            with suppress(*FAULTS):
                album = Album(path.read_bytes(), compiled.world)
                for hash in here:
                    with suppress(*FAULTS):
                        found[hash] = lettering.outlined(portrait(*album.front(hash)))
    return found


def _released(hash: str, compiled: Compiled) -> Drawing | None:
    folder, name = compiled.world.folder, release_picture(hash)
    with suppress(Problem):
        if path := folder.optional(name):
            picture = read_raster(folder.read(path), path, name)
            box = Box(0.0, 0.0, 60.0, 60.0 * picture.height / picture.width)
            return Drawing(box.width, box.height, (Image(picture, box),))
    return None
