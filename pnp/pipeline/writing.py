"""All writing. A folder gets all of a job's files or none, and loses only files that pnp wrote."""

from __future__ import annotations

import hashlib
import json
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from pnp.model.diagnostics import UsageError, WriteError

STATE = ".pnp"  # pnp's own folder in an output folder.
LOCK_SECONDS = 60


def _sum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def write_files(
    folder: Path, job: str, files: Mapping[str, bytes], tidy: bool = True, cautious: bool = False
) -> None:
    """Write files by relative path.

    `tidy` removes those that this job wrote before and no longer does. `cautious` is for names that
    may be the user's: nothing is replaced unless it is just as pnp left it.
    """
    try:
        (folder / STATE).mkdir(parents=True, exist_ok=True)
        with _locked(folder):
            ledger = _read_ledger(folder)
            earlier = ledger.get(job, {})
            written = {name: _sum(data) for name, data in files.items() if not name.startswith(STATE)}
            ledger[job] = written if tidy else {**earlier, **written}
            for name in written:
                _refuse_to_replace_others(folder / name, name in earlier)
                if cautious and (folder / name).exists():
                    _require_unchanged(
                        folder / name, [earlier.get(name), *(job.get(name) for job in ledger.values())]
                    )
            _swap_in(folder, {**files, f"{STATE}/written.json": json.dumps(ledger, indent=1).encode()})
            for name in earlier.keys() - ledger[job].keys():
                _remove_if_ours(folder, name, earlier[name])
    except OSError as fault:
        raise _refusal(fault, folder) from None


def write_new(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write files that are the user's from now on. If any exists, write none."""
    if taken := [name for name in files if os.path.lexists(folder / name)]:
        raise UsageError(
            f"{folder / taken[0]} is there already, and pnp new never overwrites; choose a new folder"
        )
    written: list[Path] = []
    try:
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                written.append(folder / name)
                file.write(data)
    except OSError as fault:
        for path in written:
            path.unlink(missing_ok=True)
        raise _refusal(fault, folder) from None


def _refusal(fault: OSError, folder: Path) -> WriteError:
    where = fault.filename2 or fault.filename or folder
    hint = "close any program that has it open, check the free space, or choose another folder"
    return WriteError(f"could not write {where}: {fault.strerror or fault}\n  hint: {hint}")


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout

    try:
        with FileLock(folder / STATE / "lock", timeout=LOCK_SECONDS):
            yield
    except Timeout:
        raise WriteError(
            f"another pnp is still writing to {folder}; try again when it has finished"
        ) from None


def _read_ledger(folder: Path) -> dict[str, dict[str, str]]:
    with suppress(OSError, ValueError, AttributeError, TypeError):
        return {
            job: dict(names)
            for job, names in json.loads((folder / STATE / "written.json").read_bytes()).items()
        }
    return {}


def _refuse_to_replace_others(path: Path, ours: bool) -> None:
    if path.is_dir():
        raise WriteError(f"could not write {path}: a folder has that name")
    # Every other name that pnp writes is its own; this one is common.
    if (
        path.name == "manifest.json"
        and path.exists()
        and not ours
        and b'"pnp_version"' not in path.read_bytes()
    ):
        raise WriteError(f"{path} is not pnp's, so it was left alone; choose another folder with --out")


def _require_unchanged(path: Path, sums: list[str | None]) -> None:
    if _sum(path.read_bytes()) not in sums:
        hint = "rename or move it, or choose another folder"
        raise WriteError(
            f"{path} was saved by something other than pnp, so it was left alone\n  hint: {hint}"
        )


def _swap_in(folder: Path, files: Mapping[str, bytes]) -> None:
    """Each file is complete before any is replaced, and a failure puts the earlier ones back."""
    stage = folder / STATE / "stage"
    shutil.rmtree(stage, ignore_errors=True)
    stage.mkdir()
    replaced: list[tuple[Path, Path]] = []
    try:
        for number, (name, data) in enumerate(files.items()):
            (stage / f"{number}.new").write_bytes(data)
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            if (folder / name).is_file():
                _keep(folder / name, stage / f"{number}.old")
        for number, name in enumerate(files):
            (stage / f"{number}.new").replace(folder / name)
            replaced.append((folder / name, stage / f"{number}.old"))
    except BaseException:
        for path, old in replaced:
            with suppress(OSError):
                old.replace(path) if old.exists() else path.unlink()
        raise
    finally:
        shutil.rmtree(stage, ignore_errors=True)


def _keep(path: Path, copy: Path) -> None:
    try:
        copy.hardlink_to(path)
    except OSError:
        shutil.copyfile(path, copy)


def _remove_if_ours(folder: Path, name: str, expected: str) -> None:
    """A file that has been edited since is the user's now."""
    path = folder / name
    with suppress(OSError):
        if path.resolve().is_relative_to(folder.resolve()) and _sum(path.read_bytes()) == expected:
            path.unlink()
            if path.parent != folder:
                path.parent.rmdir()
