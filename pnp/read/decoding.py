"""Bytes to text, whichever way an editor or a spreadsheet saved them."""

from __future__ import annotations

import re
import unicodedata

import chardet

from pnp.model import limits
from pnp.model.diagnostics import Problem, Report
from pnp.model.source import Node, SourceFile, Span

UNICODE = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    *(f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")),
)
CODE_PAGES = (
    *(f"cp{page}" for page in (*range(1250, 1259), 850, 874, 932, 949)),
    "gb18030",
    "big5",
    "mac_roman",
)
# On a short English list with one accent, its neighbours score a little higher than Windows-1252.
HEAD_START = {"windows-1252": 0.04}
SAVE_AS_UTF8 = "save the file as UTF-8, or name its encoding beside items:, like encoding: windows-1250"


def read_text(data: bytes, name: str, report: Report, encoding: str = "") -> Node:
    """The file's text with Unix line ends. Its span is the first line."""
    start = Span(SourceFile(name), 1)
    if len(data) > limits.TEXT_BYTES:
        raise Problem("limit", f"{name} is over {limits.TEXT_BYTES // 2**20} MB of text", "split it", start)
    chosen = encoding or detected_encoding(data)
    try:
        text = data.decode(chosen)
    except LookupError:
        raise Problem("encoding", f"'{encoding}' is not an encoding", "try utf-8 or windows-1252") from None
    except UnicodeError as fault:
        line = data[: getattr(fault, "start", 0)].count(b"\n") + 1
        raise Problem(
            "encoding", f"{name} is not {chosen} text", SAVE_AS_UTF8, start._replace(line=line)
        ) from None
    if "\0" in text:
        raise Problem("encoding", f"{name} is not a text file", SAVE_AS_UTF8, start)
    text = re.sub(r"\r+\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    text = unicodedata.normalize("NFC", text)
    file = SourceFile(name, tuple(text.split("\n")))
    if not encoding and chosen not in UNICODE:  # The line that is shown lets the user judge the guess.
        line = next((n for n, words in enumerate(file.lines, 1) if not words.isascii()), 1)
        report.note(
            "encoding",
            f"{name} is not UTF-8, and was read as {chosen}",
            Span(file, line),
            f"if that looks wrong, {SAVE_AS_UTF8}",
        )
    return Node(text, Span(file, 1))


def detected_encoding(data: bytes) -> str:
    # Without max_bytes, a large UTF-8 file whose first accent comes late is misread.
    answers = chardet.detect_all(
        data, include_encodings=UNICODE + CODE_PAGES, ignore_threshold=True, max_bytes=len(data) + 1
    )
    scores = {(answer["encoding"] or "utf-8").lower(): answer["confidence"] for answer in answers}
    return max(scores, key=lambda name: scores[name] + HEAD_START.get(name, 0.0))
