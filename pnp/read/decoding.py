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
# Signs that stand in a word only if another code page was taken for Windows-1252.
IMPLAUSIBLE = re.compile("[À-ÿ]{4}|[A-Za-z][³¹¿¥£¯¼¾º¡¶±ªšžŸÝýÐðÞþ„†‡‰][a-z]|[a-z]¹")
SIGN_IN_WORD = re.compile("[a-z][³¹¼¾¿¥£¯¶±]|[³¹¼¾¯¶±][a-z]")
CODE_PAGES = [*(f"cp{page}" for page in (*range(1250, 1259), 874, 932, 936, 949, 950, 850)), "mac_roman"]
SAVE_AS_UTF8 = "save the file as UTF-8, or name its encoding beside items:, like encoding: windows-1250"


def read_text(data: bytes, name: str, report: Report, encoding: str = "") -> Node:
    """The file's text with Unix line ends, standing at its first line."""
    start = Place(SourceFile(name), 1)
    known = encoding or _evident_encoding(data)
    chosen = known or _guessed_encoding(data)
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
    if not known:  # The line that is shown lets the user judge the guess.
        line = next((n for n, words in enumerate(file.lines, 1) if not words.isascii()), 1)
        report.note(
            "encoding",
            f"{name} is not UTF-8, and was read as {chosen}",
            Place(file, line),
            f"if that looks wrong, {SAVE_AS_UTF8}",
        )
    return Node(text, Place(file, 1))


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


def _guessed_encoding(data: bytes) -> str:
    """Windows-1252 where it is plausible: on short files a guesser takes it for its neighbours."""
    western = data.decode("windows-1252", "replace")
    if re.search("Ã[¤¶¼©¨§Ÿ±³¡]|â€", western):
        return "utf-8"  # Mostly; the error names the line that is not.
    if "\ufffd" not in western and not IMPLAUSIBLE.search(western):
        return "windows-1252"
    from charset_normalizer import from_bytes

    matches = list(from_bytes(data, cp_isolation=CODE_PAGES))
    best = min(matches, key=lambda match: bool(SIGN_IN_WORD.search(str(match))), default=None)
    return re.sub(r"^cp(?=125)", "windows-", best.encoding) if best else "windows-1252"
