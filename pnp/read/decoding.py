"""Bytes to text, whichever way an editor or a spreadsheet saved them."""

from __future__ import annotations

import codecs
import re
import unicodedata

from pnp.model.diagnostics import Problem, Report
from pnp.model.source import Node, Place, SourceFile

MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
SAVE_AS_UTF8 = "save the file as UTF-8, or name its encoding beside items:, like encoding: windows-1250"


def read_text(data: bytes, name: str, report: Report, encoding: str = "") -> Node:
    """The file's text with Unix line ends, standing at its first line."""
    start = Place(SourceFile(name), 1)
    chosen = encoding or _evident_encoding(data)
    if not chosen:
        chosen = "windows-1252"
        report.note("encoding", f"{name} is not UTF-8, and was read as {chosen}", start, SAVE_AS_UTF8)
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
    return Node(text, Place(SourceFile(name, tuple(text.split("\n"))), 1))


def _evident_encoding(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if max(even, odd) > len(data[:400]) // 8:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return ""
    return "utf-8"
