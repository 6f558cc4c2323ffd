"""Entries to the bytes of a PO file. An entry that has not changed keeps its lines."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from babel.messages.plurals import get_plural
from babel.messages.pofile import normalize

from pnp.model.diagnostics import Problem, Report
from pnp.model.words.locales import locale_of
from pnp.read.translations import Entry, PoFile, read_catalog

CHARSET = re.compile(r"(?<=charset=)[\w-]+")
CONTENT_TYPE = "Content-Type: text/plain; charset=UTF-8\n"
ADVICE = (
    "Translate each msgid into its msgstr, here or in a program like Poedit.",
    "Keep numbers, :icons: and {{ expressions }}. You may translate quoted words in an expression.",
    "An entry whose source has changed gets a mark. Bring it up to date, and then delete that line.",
)


def new_header(name: str, language: str) -> Entry:
    """It has no date, so that the same game gives the same file."""
    code = language.replace("-", "_")
    text = (
        f"Project-Id-Version: {' '.join(name.split())}\nPO-Revision-Date: \nLast-Translator: \n"
        f"Language-Team: \nLanguage: {code}\nMIME-Version: 1.0\n{CONTENT_TYPE}"
        "Content-Transfer-Encoding: 8bit\n"
    )
    text += f"Plural-Forms: {get_plural(locale_of(language)).plural_forms}\n"
    return Entry("", text, comments=ADVICE)


def with_translation(entry: Entry, text: str) -> Entry:
    """The entry, translated and up to date. gettext wants a line end wherever the source has one."""
    text = re.sub(r"\r\n?", "\n", text).strip("\n") if text.strip() else ""
    if text:
        start = "\n" if entry.source.startswith("\n") else ""
        text = start + text + ("\n" if entry.source.endswith("\n") else "")
    return replace(entry, text=text, fuzzy=False, previous="")


def po_bytes(header: Entry, entries: Iterable[Entry], old: PoFile, old_data: bytes) -> bytes:
    """UTF-8, with the old file's line ends. If nothing has changed, the old bytes."""
    listed = [header, *sorted(entries, key=lambda entry: entry.obsolete)]
    before = [*filter(None, [old.header]), *old.entries.values(), *old.obsolete]
    if list(map(_content, listed)) == list(map(_content, before)):
        return old_data
    listed[0] = _in_utf8(header)
    known = {_content(entry): old.file.lines[entry.lines.start : entry.lines.stop] for entry in before}
    blocks = ["\n".join(known.get(_content(entry)) or _lines(entry)) for entry in listed]
    last_comments = "\n".join(old.file.lines[max((entry.lines.stop for entry in before), default=0) :])
    text = "\n\n".join([*blocks, last_comments.strip()]).rstrip("\n") + "\n"
    data = text.replace("\n", "\r\n" if b"\r\n" in old_data else "\n").encode(errors="replace")
    if len(read_catalog(data, old.file.name, Report()).entries) != sum(not e.obsolete for e in listed[1:]):
        raise Problem("po", f"{old.file.name} would lose an entry", "look for two texts that look the same")
    return data


def _in_utf8(header: Entry) -> Entry:
    if CHARSET.search(header.text):
        return replace(header, text=CHARSET.sub("UTF-8", header.text))
    return replace(header, text=CONTENT_TYPE + header.text)


def _content(entry: Entry) -> Entry:
    """Without what differs from one program's way of saving to another's."""
    places, notes = (tuple(" ".join(lines).split()) for lines in (entry.places, entry.notes))
    return replace(entry, span=None, lines=range(0), places=places, notes=notes)


def _lines(entry: Entry) -> Iterator[str]:
    flags = ["fuzzy", *entry.flags] if entry.fuzzy else entry.flags
    comments = {"#": entry.comments, "#.": entry.notes, "#:": entry.places}
    for mark, lines in comments.items():
        yield from (f"{mark} {part}".rstrip() for line in lines for part in line.splitlines() or [""])
    if flags:
        yield "#, " + ", ".join(flags)
    if entry.previous:
        yield from _keyword("#~| " if entry.obsolete else "#| ", "msgid", entry.previous)
    strings = {"msgctxt": entry.context} if entry.context else {}
    strings["msgid"] = entry.source
    if entry.plural:
        strings["msgid_plural"] = entry.plural[0]
        strings |= {f"msgstr[{n}]": text for n, text in enumerate((entry.text, *entry.plural[1:]))}
    else:
        strings["msgstr"] = entry.text
    for keyword, text in strings.items():
        yield from _keyword("#~ " if entry.obsolete else "", keyword, text)


def _keyword(prefix: str, keyword: str, text: str) -> list[str]:
    """Lines are not wrapped, so that a search finds a phrase, and a diagnostic shows it."""
    return [prefix + line for line in f"{keyword} {normalize(text, width=0)}".split("\n")]
