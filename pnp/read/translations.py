"""A PO file to entries that keep their spans.

Babel's reader would not do: it cuts the last letter off a line that lacks its closing quote, drops one of two
translations of a text, and keeps neither an entry's lines nor its previous source.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from pnp.model.diagnostics import Problem, Report
from pnp.model.source import SourceFile, Span
from pnp.read.decoding import read_text

KEYWORD = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr\[\d{1,2}\]|msgstr)(?![\w\[])\s*(.*)")
STRING = re.compile(r'"((?:[^"\\]|\\.)*+)"\s*')
ESCAPES = dict(zip('\\"abfnrtv', '\\"\a\b\f\n\r\t\v', strict=True))
CHARSET = re.compile(rb'^"Content-Type:[^"]*charset=([\w-]+)', re.MULTILINE)
QUOTE_HINT = 'put each line of a text between straight quotes, and write a quote inside it as \\"'


@dataclass(frozen=True, slots=True)
class Entry:
    """One text and its translation."""

    source: str  # The msgid.
    text: str = ""  # The msgstr, which is empty until it is translated.
    span: Span | None = None  # Of the msgstr.
    fuzzy: bool = False
    context: str = ""
    previous: str = ""  # The source that a fuzzy translation was made for.
    obsolete: bool = False
    comments: tuple[str, ...] = ()  # The translator's own.
    notes: tuple[str, ...] = ()  # For the translator.
    places: tuple[str, ...] = ()  # Each line of them, as written.
    flags: tuple[str, ...] = ()  # Other than fuzzy.
    plural: tuple[str, ...] = ()  # The msgid_plural and the further msgstrs, which pnp only keeps.
    lines: range = range(0)  # All of the entry with its comments, as indexes into the file's lines.

    @property
    def key(self) -> tuple[str, str]:
        return self.context, self.source


@dataclass(frozen=True, slots=True)
class PoFile:
    """A PO file. `entries` are those in use, by context and source."""

    file: SourceFile
    entries: dict[tuple[str, str], Entry] = field(default_factory=dict)
    obsolete: tuple[Entry, ...] = ()
    header: Entry | None = None

    def get(self, source: str, context: str = "") -> Entry | None:
        return self.entries.get((context, source))


def read_catalog(data: bytes, name: str, report: Report) -> PoFile:
    """Raises a Problem at the first line that is not PO."""
    file = read_text(data, name, report, _declared_encoding(data)).span.file
    entries: dict[tuple[str, str], Entry] = {}
    obsolete = []
    for entry in _entries(file):
        if entry.obsolete:
            obsolete.append(entry)
            continue
        first = entries.setdefault(entry.key, entry)
        if entry.text and not first.text:
            entries[entry.key] = entry
        elif entry.text and entry.text != first.text:
            message = f"this text already has another translation, at {first.span}"
            raise Problem("po", message, "delete one of the two entries", entry.span)
    header = entries.pop(("", ""), None)
    return PoFile(file, entries, tuple(obsolete), header)


def _declared_encoding(data: bytes) -> str:
    """An editor that saves as UTF-8 leaves the header as it was, so UTF-8 wins over it."""
    try:
        data.decode("utf-8")
    except UnicodeError:
        if (named := CHARSET.search(data)) and named[1].upper() not in (b"UTF-8", b"CHARSET"):
            return named[1].decode()
    return ""


class _Draft:
    """The lines of one entry, as they are read."""

    def __init__(self, file: SourceFile, start: int) -> None:
        self.file, self.start, self.end = file, start, start
        self.comments: dict[str, list[str]] = {"": [], ".": [], ":": [], ",": [], "|": []}
        self.strings: dict[str, list[str]] = {}
        self.keyword = ""
        self.text_line = 0
        self.obsolete = False

    def add(self, line: str, span: Span) -> None:
        if found := KEYWORD.fullmatch(line):
            keyword, line = found.groups()
            if keyword in self.strings or (keyword.startswith("msgstr") and "msgid" not in self.strings):
                message = f"this {keyword} is out of place"
                raise Problem("po", message, "give each entry one msgid, and then one msgstr", span)
            self.keyword, self.strings[keyword] = keyword, []
            if keyword.startswith("msgstr"):
                self.text_line = self.text_line or span.line
        elif line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
            hint = "keep one of the two versions, and delete the lines of <, = and >"
            raise Problem("po", "a merge left a conflict here", hint, span)
        elif not self.keyword:
            raise Problem("po", "this line is no msgid, msgstr or comment", "start a comment with #", span)
        self.strings[self.keyword].append(_unquoted(line, span))

    def entry(self) -> Entry:
        if not self.text_line:
            span = Span(self.file, self.end)
            raise Problem("po", "this entry has no msgstr", 'add the line msgstr "" after it', span)
        strings = {keyword: "".join(parts) for keyword, parts in self.strings.items()}
        texts = [text for keyword, text in strings.items() if keyword.startswith("msgstr")]
        flags = [flag.strip() for line in self.comments[","] for flag in line.split(",")]
        return Entry(
            strings["msgid"],
            texts[0],
            Span(self.file, self.text_line, 0, self.end, len(self.file.lines[self.end - 1])),
            "fuzzy" in flags,
            strings.get("msgctxt", ""),
            _previous_source(self.comments["|"]),
            self.obsolete,
            tuple(self.comments[""]),
            tuple(self.comments["."]),
            tuple(self.comments[":"]),
            tuple(flag for flag in flags if flag not in ("", "fuzzy")),
            (strings["msgid_plural"], *texts[1:]) if "msgid_plural" in strings else (),
            range(self.start, self.end),
        )


def _entries(file: SourceFile) -> Iterator[Entry]:
    draft: _Draft | None = None
    for index, raw in enumerate(file.lines):
        line = raw.strip()
        obsolete = line.startswith("#~")
        if obsolete:
            line = "#" + line[2:] if line.startswith("#~|") else line[2:].strip()
        if not line:
            continue
        if draft and draft.text_line and line.startswith(("#", "msgctxt", "msgid")):
            yield draft.entry()
            draft = None
        draft = draft or _Draft(file, index)
        if line.startswith("#"):
            kind = line[1:2] if line[1:2] in draft.comments else ""
            draft.comments[kind].append(line[1 + len(kind) :].removeprefix(" "))
        else:
            draft.add(line, Span(file, index + 1))
            draft.obsolete, draft.end = obsolete, index + 1
    if draft and draft.strings:
        yield draft.entry()


def _unquoted(line: str, span: Span | None) -> str:
    def unescape(found: re.Match[str]) -> str:
        if found[1] not in ESCAPES:
            raise Problem("po", f"{found[0]} means nothing here", "write a backslash as \\\\", span)
        return ESCAPES[found[1]]

    parts, at = [], 0
    while found := STRING.match(line, at):
        parts.append(re.sub(r"\\(.)", unescape, found[1]))
        at = found.end()
    if not parts or line[at : at + 1] not in ("", "#"):
        raise Problem("po", "this line's quotes do not enclose its text", QUOTE_HINT, span)
    return "".join(parts)


def _previous_source(lines: list[str]) -> str:
    parts, keyword = [], ""
    for line in map(str.strip, lines):
        if found := KEYWORD.fullmatch(line):
            keyword, line = found.groups()
        if keyword == "msgid":
            try:
                parts.append(_unquoted(line, None))
            except Problem:
                return ""  # It is only a comment.
    return "".join(parts)
