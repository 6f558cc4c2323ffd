"""Builds and exports that the page starts, with their progress and their files."""

from __future__ import annotations

import secrets
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pnp.export.shop import PRESETS
from pnp.model.diagnostics import Diagnostic, GameError, PnpError, Problem
from pnp.model.keys import Key, as_choice, choice
from pnp.model.length import PAPERS
from pnp.model.printing import PRINT_KEYS
from pnp.model.scalars import as_flag, as_whole
from pnp.model.translation import as_language
from pnp.project.build import FORMATS, BuildRequest, build_game
from pnp.project.export import ExportRequest, export_game
from pnp.project.load import Source
from pnp.project.tts_folder import find_tts_folder
from pnp.web.session import Session
from pnp.web.view import diagnostic_data

Options = Mapping[str, str]
MOST_DPI = 2400
KIT_KEYS = {
    **{name: key for name, key in PRINT_KEYS.items() if name != "preset"},
    "paper": Key("text", PRINT_KEYS["paper"].help, tuple(PAPERS)),
    "draft": Key("flag", "yes prints in spite of errors, and marks each"),
    "format": choice("the kind of file", *FORMATS),
}
ONLY = {"only": Key("component", "just this component")}
OPTIONS = {  # By what is to be made.
    "kit": KIT_KEYS | ONLY,
    "update": {
        "since": Key("text", "last, a release, or the code in the footer of an earlier kit"),
        **KIT_KEYS,
    },
    "tts": {
        "install": Key("flag", "yes copies it into Tabletop Simulator too"),
        "base_url": Key("text", "where you will host the tts folder"),
        "shuffle": Key("count", "each number gives another shuffle and deal"),
    },
    "vtt": {},
    "images": {"dpi": Key("count", "pixels to the inch"), "bleed": PRINT_KEYS["bleed"], **ONLY},
    "shop": {
        "preset": choice("The Game Crafter, MakePlayingCards, or a PDF", *PRESETS),
        "fit": Key("flag", "yes lays pieces out at the shop's size, where theirs is near one"),
        "bleed": Key("mm", "how far the colour runs past each cut in a PDF"),
        **ONLY,
    },
    "html": {},
    "dvorak": ONLY,
}
LANGUAGE = {"lang": Key("text", "the language to print in, such as de")}
OPTIONS = {target: keys | LANGUAGE for target, keys in OPTIONS.items()}


@dataclass
class Run:
    """The thread that works on it fills it in."""

    target: str
    token: str = field(default_factory=secrets.token_urlsafe)  # Whoever has it may fetch the files.
    is_running: bool = True
    progress: tuple[str, int, int] = ("Starting", 0, 0)
    folder: Path | None = None
    files: Sequence[str] = ()
    advice: str = ""
    failure: str = ""
    diagnostics: Sequence[Diagnostic] = ()

    @property
    def data(self) -> dict[str, Any]:
        shown = ("target", "token", "is_running", "progress", "files", "advice", "failure")
        faults = [diagnostic_data(found) for found in self.diagnostics if found.severity != "note"]
        return {
            **{key: getattr(self, key) for key in shown},
            "folder": str(self.folder or ""),
            "faults": faults,
        }

    def note_progress(self, label: str, done: int, total: int) -> None:
        self.progress = label, done, total


class Runs:
    """One at a time. Only the latest is kept."""

    def __init__(self, session: Session, out: Path | None) -> None:
        self._session, self._out = session, out
        self.latest: Run | None = None

    def start(self, target: str, options: Options) -> Run:
        target = as_choice(target, tuple(OPTIONS))
        if self.latest and self.latest.is_running:
            raise Problem("bad-edit", "something is being made already", "wait until it is done")
        given = {name: text for name, text in options.items() if text and name in OPTIONS[target]}
        self.latest = run = Run(target)
        job = self._build if target in ("kit", "update") else self._export
        threading.Thread(target=self._work, args=(job, run, given), daemon=True).start()
        return run

    def _work(self, job: Callable[[Run, Options], None], run: Run, options: Options) -> None:
        try:
            with self._session.engine:
                job(run, options)
        except GameError as fault:
            run.failure, run.diagnostics = "The game has errors, so nothing was written.", fault.diagnostics
        except Problem as problem:
            run.failure = f"{problem.message}: {problem.hint}"
        except PnpError as fault:
            run.failure = str(fault)
        finally:
            if not run.failure and run.folder is None:
                run.failure = "It has stopped unexpectedly. The terminal says why."
            run.is_running = False

    def _source(self, options: Options) -> Source:
        source = self._session.source
        assert source
        return replace(source, lang=as_language(options["lang"])) if "lang" in options else source

    def _build(self, run: Run, options: Options) -> None:
        request = BuildRequest(
            self._out,
            options.get("format", FORMATS[0]),
            _only(options),
            printing={"paper": self._session.paper, **_printing(options)},
            since=options.get("since", "last") if run.target == "update" else None,
            draft=as_flag(options.get("draft", "no")),
        )
        result = build_game(self._source(options), request, run.note_progress)
        ordered = sorted(
            (file for file in result.files if file.pages), key=lambda file: file.role != "update"
        )
        if run.target == "update" and not any(file.role == "update" for file in ordered):
            run.advice = "No piece has changed, so there is nothing to print again."
        run.files = [file.path.relative_to(result.folder).as_posix() for file in ordered]
        run.folder, run.diagnostics = result.folder.absolute(), result.diagnostics

    def _export(self, run: Run, options: Options) -> None:
        request = ExportRequest(
            run.target,
            self._out,
            only=_only(options),
            printing=_printing(options),
            dpi=min(as_whole(options.get("dpi", "300"), 10), MOST_DPI),
            fit=as_flag(options.get("fit", "no")),
            base_url=options.get("base_url", ""),
            shuffle=as_whole(options.get("shuffle", "0"), 0),
            tts_folder=find_tts_folder() if as_flag(options.get("install", "no")) else None,
        )
        result = export_game(self._source(options), request, run.note_progress)
        run.files, run.advice, run.diagnostics = result.files, result.advice, result.diagnostics
        run.folder = result.folder.absolute()


def _only(options: Options) -> list[str]:
    return [options["only"]] if "only" in options else []


def _printing(options: Options) -> dict[str, str]:
    return {name: text for name, text in options.items() if name in PRINT_KEYS}
