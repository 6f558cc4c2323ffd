"""Writes output. A folder gets all of a job's files or none, and loses only files that pnp wrote."""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import signal
import threading
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from pnp.model.content import Content, checksum, chunks
from pnp.model.diagnostics import UsageError, WriteError

STATE = ".pnp"  # pnp's own folder in an output folder.
LEDGER = f"{STATE}/written.json"  # For each job, the checksum of each file that it wrote.
STAGE = f"{STATE}/stage"
UNDERWAY = f"{STAGE}/underway.json"  # The same for files being swapped in, in case pnp is killed meanwhile.
LOCK_SECONDS = 60
SUM_LENGTH = 16
Ledger = dict[str, dict[str, str]]


def write_files(
    folder: Path,
    job: str,
    files: Mapping[str, Content],
    tidy: bool = True,
    is_ours: Callable[[Path], bool] = lambda path: False,
    keep: Collection[str] = (),
) -> None:
    """Write files by relative path. One that exists is replaced only if it is just as pnp left it.

    `tidy` removes those that this job wrote before and no longer does, but for those in `keep`. `is_ours`
    judges a file of which the ledger knows nothing, as when the state folder was deleted.
    """
    try:
        (folder / STATE).mkdir(parents=True, exist_ok=True)
        with _locked(folder):
            ledger, underway = _read_ledger(folder / LEDGER), _read_ledger(folder / UNDERWAY)
            earlier = ledger.get(job, {})
            written = {
                name: checksum(data)[:SUM_LENGTH]
                for name, data in files.items()
                if not name.startswith(STATE)
            }
            for name, new in written.items():
                known = {sums[name] for sums in (*ledger.values(), *underway.values()) if name in sums}
                _require_replaceable(folder / name, new, known, is_ours)
            written |= {name: earlier[name] for name in keep if name in earlier and name not in written}
            stale = [
                name
                for name in earlier
                if tidy and name not in written and _is_as_left(folder, name, earlier[name])
            ]
            ledger[job] = written if tidy else {**earlier, **written}
            if (folder / STAGE).is_symlink():
                (folder / STAGE).unlink()
            (folder / STAGE).mkdir(exist_ok=True)
            (folder / UNDERWAY).unlink(missing_ok=True)
            (folder / UNDERWAY).write_text(json.dumps({**underway, str(len(underway)): written}))
            _swap_in(folder, {**files, LEDGER: json.dumps(ledger, indent=1).encode()}, stale)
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


def _read_ledger(path: Path) -> Ledger:
    with suppress(OSError, ValueError, AttributeError, TypeError):
        return {job: dict(names) for job, names in json.loads(path.read_bytes()).items()}
    return {}


def _sum_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:SUM_LENGTH]


def _require_replaceable(path: Path, new: str, known: set[str], is_ours: Callable[[Path], bool]) -> None:
    if path.is_dir():
        raise WriteError(f"could not write {path}: a folder has that name")
    if not path.exists() or _sum_of(path) in {new, *known}:
        return
    # A manifest is pnp's record, and no one's work, even if a program has reformatted it.
    if (not known or path.name == "manifest.json") and is_ours(path):
        return
    hint = "rename or move it, or choose another folder with --out"
    raise WriteError(f"{path} was saved by something other than pnp, so it was left alone\n  hint: {hint}")


def _is_as_left(folder: Path, name: str, expected: str) -> bool:
    """A file that has been edited since is the user's now."""
    with suppress(OSError):
        path = folder / name
        return path.resolve().is_relative_to(folder.resolve()) and _sum_of(path) == expected
    return False


def _swap_in(folder: Path, files: Mapping[str, Content], stale: Iterable[str]) -> None:
    """Each file is complete before any is replaced or removed, and a failure puts the earlier ones back."""
    stage = folder / STAGE
    for leftover in [*stage.glob("*.new"), *stage.glob("*.old")]:
        leftover.unlink()
    names = [*stale, *files]
    try:
        for number, name in enumerate(names):
            if name in files:
                _write(stage / f"{number}.new", files[name])
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
            if (folder / name).is_file():
                back_up(folder / name, stage / f"{number}.old")
        with _interrupts_held():
            _replace_all([folder / name for name in names], stage)
    finally:
        shutil.rmtree(stage, ignore_errors=True)
    for emptied in {(folder / name).parent for name in stale} - {folder}:
        with suppress(OSError):
            emptied.rmdir()


def _write(path: Path, content: Content) -> None:
    parts = chunks(content)
    path.write_bytes(next(parts, b""))
    with path.open("ab") as file:
        file.writelines(parts)


def _replace_all(paths: list[Path], stage: Path) -> None:
    begun = 0
    try:
        for number, path in enumerate(paths):
            begun = number + 1
            if (stage / f"{number}.new").exists():
                (stage / f"{number}.new").replace(path)
            else:
                with suppress(OSError):  # An old page that a viewer holds open must not stop the build.
                    path.unlink()
    except BaseException:
        for number, path in enumerate(paths[:begun]):
            with suppress(OSError):
                if (stage / f"{number}.old").exists():
                    (stage / f"{number}.old").replace(path)
                else:
                    path.unlink()
        raise


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl-C takes effect after the block. Only the main thread is ever interrupted."""
    if threading.current_thread() is not threading.main_thread() or not signal.getsignal(signal.SIGINT):
        yield
        return
    held: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, frame: held.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if held:
            signal.raise_signal(signal.SIGINT)


def back_up(path: Path, copy: Path) -> None:
    try:
        copy.hardlink_to(path)
    except OSError:
        shutil.copyfile(path, copy)
