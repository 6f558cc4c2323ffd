"""Finds a game's keywords in text, and gives each its style, its icon and its reminder."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.model.icon_names import FIRST_UNSPACED
from pnp.model.source import Span
from pnp.text.hyphens import SOFT_HYPHEN
from pnp.text.markup import Phrase
from pnp.text.rich import parse_text

REMINDER_STYLE = "{reminder}"  # No span can give a name with braces.
AMOUNT_MARK = re.compile(r"\bN\b")  # In Armor N, it stands for any amount.
AMOUNT = r"[+−-]?(?:\d{1,6}|X)"
SPACE_AT_AMOUNT = re.compile(rf" (?={AMOUNT}$)|(?:(?<=\d)|(?<=^X)) ")
SENTENCE_END = re.compile(r"[.!?؟][\"'”’»“)]?(?=\s|$)|[。！？]|(?=[\n\r\u2028])")


class Keyword(NamedTuple):
    name: str
    span: Span
    also: tuple[str, ...] = ()
    unlike: tuple[str, ...] = ()
    icon: str = ""
    reminder: str = ""
    first_name: str = ""  # Before it was translated.

    @property
    def style(self) -> str:
        """The name by which the theme knows its look."""
        return f"{{keyword {self.name}}}"


class Keywords:
    def __init__(self, listed: Sequence[Keyword], language: str) -> None:
        self.listed, self._language = listed, language
        forms = [(form, keyword) for keyword in listed for form in (keyword.name, *keyword.also)]
        forms += [(bare, keyword) for form, keyword in forms if (bare := without_amount(form)) != form]
        forms = sorted((pair for pair in forms if pair[0]), key=lambda pair: -len(pair[0]))
        self._by_group = [keyword for _, keyword in forms]
        has_plurals = language.lower().startswith("en")
        self._pattern = re.compile(
            "|".join(f"({_pattern(form, has_plurals)})" for form, _ in forms) or "(?!)"
        )

    def marked(self, phrases: Sequence[Phrase], reminders: bool) -> list[Phrase]:
        """With `reminders`, each keyword is explained after the sentence in which it first stands."""
        marked: list[Phrase] = []
        explained: set[str] = set()
        waiting: list[Phrase] = []
        for phrase, keyword in self._found(phrases):
            if keyword:
                if keyword.icon and not _ends_with_icon(marked, keyword.icon):
                    marked += [phrase._replace(text=keyword.icon, icon=True), phrase._replace(text="\xa0")]
                if reminders and keyword.reminder and keyword.name not in explained:
                    explained.add(keyword.name)
                    waiting += self._reminder(keyword, phrase.text)
            elif waiting and not phrase.icon and (end := SENTENCE_END.search(phrase.text)):
                marked += [phrase._replace(text=phrase.text[: end.end()]), *waiting]
                phrase, waiting = phrase._replace(text=phrase.text[end.end() :]), []
            marked.append(phrase)
        return marked + waiting

    def matches(self, text: str) -> Iterator[tuple[int, int, Keyword]]:
        """Each keyword in the text, with its start and its end."""
        for match in self._pattern.finditer(text):
            yield match.start(), match.end(), self._by_group[(match.lastindex or 1) - 1]

    def _found(self, phrases: Sequence[Phrase]) -> Iterator[tuple[Phrase, Keyword | None]]:
        for phrase in phrases:
            position = 0
            for match in self._pattern.finditer(phrase.text) if phrase.is_typed else ():
                keyword = self._by_group[(match.lastindex or 1) - 1]
                if match.start() > position:
                    yield phrase._replace(text=phrase.text[position : match.start()]), None
                words = SPACE_AT_AMOUNT.sub("\xa0", match[0])  # Armor 2 stays on one line.
                yield phrase._replace(text=words, styles=(keyword.style, *phrase.styles)), keyword
                position = match.end()
            if position < len(phrase.text):
                yield phrase._replace(text=phrase.text[position:]), None

    def _reminder(self, keyword: Keyword, typed: str) -> list[Phrase]:
        text = keyword.reminder
        if AMOUNT_MARK.search(keyword.name) and (amount := re.search(rf"(?<!\w){AMOUNT}(?!\w)", typed)):
            text = AMOUNT_MARK.sub(amount[0], text)
        phrases = [Phrase(" ("), *parse_text(text, "rich", self._language), Phrase(")")]
        return [phrase._replace(styles=(REMINDER_STYLE, *phrase.styles)) for phrase in phrases]


def without_amount(form: str) -> str:
    return " ".join(AMOUNT_MARK.sub("", form).split())


def _ends_with_icon(phrases: list[Phrase], name: str) -> bool:
    shown = [phrase for phrase in phrases[-2:] if phrase.text.strip()]
    return bool(shown) and shown[-1].icon and shown[-1].text == name


def _pattern(form: str, has_plurals: bool) -> str:
    """It matches whole words: as listed, with a first capital, or in capitals."""
    spellings = dict.fromkeys([form, form[0].upper() + form[1:], form.upper()])
    choices = "|".join(AMOUNT.join(map(_letters, AMOUNT_MARK.split(each))) for each in spellings)
    plural = ""
    if has_plurals and form[-1].isalpha():
        plural = "(?:es|ES)?" if form.lower().endswith(("s", "x", "ch", "sh")) else "[sS]?"
    start, end = (sign.isalnum() and sign < FIRST_UNSPACED for sign in (form[0], form[-1]))
    before, after = rf"(?<![\w{SOFT_HYPHEN}])" if start else "", rf"(?![\w{SOFT_HYPHEN}])" if end else ""
    return f"{before}(?:{choices}){plural}{after}"


def _letters(text: str) -> str:
    """A pattern that allows for soft hyphens, either apostrophe and either space."""
    alike = {" ": "[ \xa0]", "'": "['’]", "’": "['’]"}
    return f"{SOFT_HYPHEN}?".join(alike.get(sign) or re.escape(sign) for sign in text)
