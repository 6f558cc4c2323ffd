"""The earlier kits that an output folder remembers, and what --since names."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pnp.document.compiled import Compiled
from pnp.model.diagnostics import Problem, UsageError
from pnp.model.file_names import portable_name
from pnp.model.game import Game
from pnp.project.expansions import require_same_extent
from pnp.project.language_folders import require_same_language
from pnp.project.manifest import CODE_LENGTH, MANIFEST, code_of
from pnp.project.writing import STATE
from pnp.read.folder import Folder
from pnp.read.snapshots import Snapshot, parse_snapshot, release_file, release_names

LAST = "last"


class Base(NamedTuple):
    snapshot: Snapshot
    name: str  # What --since can call it later too, which is never last.


class LastUpdate(NamedTuple):
    code: str = ""  # Of the kit that it brings up to date.
    since: str = ""
    files: tuple[str, ...] = ()


def history_files(game: str, code: str, manifest: bytes, update: LastUpdate) -> dict[str, bytes]:
    """What a full build keeps, so that a later one can name it."""
    return {
        f"{STATE}/kits/{code}.json": manifest,
        f"{STATE}/last/{portable_name(game)}.json": manifest,
        _update_file(game): json.dumps(update).encode(),
    }


def _update_file(game: str) -> str:
    return f"{STATE}/updates/{portable_name(game)}.json"


def last_update(folder: Path, game: str) -> LastUpdate:
    """The update that lies in the folder, if there is one."""
    with suppress(OSError, ValueError, TypeError):
        code, since, files = json.loads((folder / _update_file(game)).read_bytes())
        if all((folder / name).is_file() for name in files):
            return LastUpdate(str(code), str(since), tuple(files))
    return LastUpdate()


def read_base(since: str, out: Path, game: Game, home: Folder) -> Base:
    """A release wins over a code or a path of the same name, and an edition's over the game's."""
    try:
        releases = (
            home.optional(release_file(since, edition)) for edition in (game.variant, game.edition, "")
        )
        if since != LAST and (path := next(filter(None, releases), None)):
            return Base(parse_snapshot(home.read(path), home.name_of(path)), since)
        if path := next(filter(Path.is_file, _manifest_paths(since, out, game.id)), None):
            snapshot = parse_snapshot(path.read_bytes(), "it")
            code = code_of((old.component, old.id, old.copies, old.hash) for old in snapshot.items)
            return Base(snapshot, code if since == LAST else since)
    except Problem as problem:
        raise UsageError(f"--since {since}: {problem.message}; {problem.hint}") from None
    except (OSError, ValueError):
        raise UsageError(f"--since {since}: it cannot be read as one of pnp's manifests") from None
    if since == LAST:
        raise UsageError(
            f"--since last: {out} holds no earlier build of {game.id}; build it once without --since"
        )
    names = [*release_names(home, game.variant), *release_names(home)]
    versions = ", ".join(dict.fromkeys(Path(name).stem for name in names)) or "pnp release records one"
    raise UsageError(
        f"--since {since}: it is not last, a release ({versions}), a manifest, "
        f"or the code in the footer of a kit that was built in {out}"
    )


def _manifest_paths(since: str, out: Path, game: str) -> list[Path]:
    if since != LAST:
        is_code = re.fullmatch(f"[0-9a-fA-F]{{{CODE_LENGTH}}}", since)
        coded = [out / STATE / "kits" / f"{since.lower()}.json"] if is_code else []
        return [*coded, Path(since), Path(since) / MANIFEST]
    # pnp 0.1 kept it under the game's own name, even one that Windows reserves.
    folders = [out, out.parent / game] if out.name == portable_name(game) else [out]
    paths = [
        folder / STATE / "last" / f"{name}.json" for folder in folders for name in (portable_name(game), game)
    ]
    return paths if (out / STATE).exists() else [*paths, out / MANIFEST]


def require_same_game(base: Base, compiled: Compiled) -> None:
    """A game's id is its folder's name, so another id may only mean that the folder was renamed."""
    snapshot, game = base.snapshot, compiled.game
    require_same_extent(snapshot, base.name, compiled)
    require_same_language(base.name, snapshot.lang, game)
    if snapshot.number or snapshot.game == game.id:
        return
    old = {(item.component, item.hash) for item in snapshot.items if not item.is_supply}
    if not any((piece.component.id, piece.hash) in old for piece in compiled.pieces.values()):
        names = {(item.component, item.name) for item in snapshot.items if not item.name.isdecimal()}
        if not any((piece.component.id, item.name) in names for item, piece in compiled.pieces.items()):
            raise UsageError(
                f"--since {base.name}: that is a kit of {snapshot.game}, with no piece of {game.id}"
            )
    message = f"the earlier kit is of {snapshot.game}, and this game is {game.id}"
    compiled.report.warning(
        "other-game", message, None, "that is right only if the game was renamed or copied"
    )
