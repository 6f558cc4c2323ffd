"""A text file's bytes, and the bytes that an edit of its text gives."""

from __future__ import annotations

import codecs
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import NamedTuple

from pnp.model.diagnostics import Problem, Report
from pnp.read.decoding import SAVE_AS_UTF8, detected_encoding, read_text

LINE_END = re.compile(r"(\r+\n|\r|\n)")
BIG_ENDIAN_MARKS = (codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)


class _Line(NamedTuple):
    """A line as the file spells it. The last has no end."""

    words: str
    end: str


@dataclass(frozen=True, slots=True)
class TextFile:
    """`text` is what pnp reads: Unix line ends, composed accents, and no byte-order mark."""

    name: str
    text: str
    data: bytes
    codec: str  # It reads a byte-order mark as a character, and writes none of its own.
    stated_encoding: str

    @classmethod
    def of(cls, data: bytes, name: str, encoding: str = "") -> TextFile:
        chosen = encoding or (detected_encoding(data) if data else "utf-8")
        text = str(read_text(data, name, Report(), chosen).value)
        codec = codecs.lookup(chosen).name
        if codec in ("utf-16", "utf-32"):
            codec += "-be" if data.startswith(BIG_ENDIAN_MARKS) else "-le"
        elif codec == "utf-8-sig" or (codec == "ascii" and not encoding):
            codec = "utf-8"
        return cls(name, text, data, codec, encoding)

    def encoded(self, new_text: str) -> bytes:
        """The file with this text. Lines that are the same keep their bytes."""
        new_text = unicodedata.normalize("NFC", LINE_END.sub("\n", new_text))
        if new_text == self.text:
            return self.data
        if "\0" in new_text:
            raise Problem("encoding", f"{self.name} cannot hold the sign U+0000", "leave it out")
        whole = self.data.decode(self.codec)
        body = whole.lstrip("\ufeff").rstrip("\x1a")
        marks = whole[: len(whole) - len(whole.lstrip("\ufeff"))]
        data = self._bytes(marks + self._respelled(body, new_text) + whole[len(marks + body) :], whole)
        if TextFile.of(data, self.name, self.stated_encoding).text != new_text:
            message = f"after this change, {self.name} would no longer be read as {self.codec}"
            raise Problem("encoding", message, SAVE_AS_UTF8)
        return data

    def _respelled(self, body: str, new_text: str) -> str:
        """The new text with the line ends and the Unicode form of the old."""
        parts = LINE_END.split(body)
        usual_end = max(counts := Counter(parts[1::2]), key=counts.__getitem__, default="\n")
        if self.text.replace("\n", usual_end) == body:
            return new_text.replace("\n", usual_end)
        spelled = [_Line(*pair) for pair in zip(parts[::2], [*parts[1::2], ""], strict=True)]
        *lines, last = _matched_lines(spelled, self.text.split("\n"), new_text.split("\n"))
        return "".join(line.words + (line.end or usual_end) for line in lines) + last.words

    def _bytes(self, text: str, old_text: str) -> bytes:
        try:
            if old_text.encode(self.codec) == self.data:
                return text.encode(self.codec)
            # Some East Asian code pages have two spellings of one sign.
            known = {line.decode(self.codec): line for line in re.split(b"([\r\n])", self.data)}
            return b"".join(known.get(line) or line.encode(self.codec) for line in re.split("([\r\n])", text))
        except UnicodeEncodeError as fault:
            sign = fault.object[fault.start]
            shown = f"'{sign}'" if sign.isprintable() else f"U+{ord(sign):04X}"
            message = f"{self.name} is saved as {self.codec}, which cannot hold the sign {shown}"
            raise Problem("encoding", message, "save the file as UTF-8, or leave the sign out") from None


def _matched_lines(spelled: list[_Line], old: list[str], new: list[str]) -> Iterator[_Line]:
    """Each new line, spelled like the old line whose place it has."""
    head = _common_length(old, new)
    tail = _common_length(old[head:][::-1], new[head:][::-1])
    middle = spelled[head : len(old) - tail]
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    by_text = dict(zip(old, middle, strict=True))
    yield from spelled[:head]
    for change, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        if change == "equal":
            yield from middle[start:end]
            continue
        for offset, words in enumerate(new[new_start:new_end]):
            place = end - 1 if new_start + offset == new_end - 1 else start + offset
            replaced = middle[place] if start <= place < end else _Line("", "")
            if not unicodedata.is_normalized("NFC", replaced.words):
                yield by_text.get(words, _Line(unicodedata.normalize("NFD", words), replaced.end))
            else:
                yield by_text.get(words, _Line(words, replaced.end))
    yield from spelled[len(spelled) - tail :]


def _common_length(first: list[str], second: list[str]) -> int:
    differences = (n for n, (one, other) in enumerate(zip(first, second, strict=False)) if one != other)
    return next(differences, min(len(first), len(second)))
