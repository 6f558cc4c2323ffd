"""Slips with keywords: one that is misspelt in a text, and one whose icon or reminder cannot be drawn."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from pnp.document.compiled import Compiled
from pnp.drawing.color import BLACK
from pnp.model.game import Item
from pnp.model.picture import is_address, is_picture_name
from pnp.model.reads import fields_in
from pnp.model.source import Span
from pnp.model.worded import as_read, source_of
from pnp.pieces.draw_context import DrawContext
from pnp.text.hyphens import SOFT_HYPHEN
from pnp.text.keywords import Keyword, without_amount
from pnp.text.rich import SPAN_FORMATS, parse_text

WORD = re.compile(r"[^\W\d_]+")
EXPRESSION = re.compile(r"\{\{[^{}]*\}\}|\{%[^%]*%\}")
SHORTEST, LONGEST = 4, 60  # In a shorter keyword, one wrong letter gives any other word.
ENDING = 3  # A keyword with up to so many letters after it is a form of it, such as a plural.
INFLECTED = 2  # In most languages, a word's last letters change with its grammar.
# The languages whose word list is long enough to show that a word is none. Russian's has 20,000 entries.
WELL_LISTED = ("de", "en", "es", "fr", "it", "nl", "pt")
NOT_RULES = ("name", "flavor", "art", "icon", "color")


class Passage(NamedTuple):
    text: str
    span: Span
    subject: str
    item: Item | None = None


def check_keywords(compiled: Compiled) -> None:
    if not (keywords := compiled.world.theme.keywords):
        return
    for keyword in keywords.listed:
        _check_parts(keyword, compiled)
    names = " ".join([compiled.game.name, *(item.name for item in compiled.pieces)])
    speller = _Speller(keywords.listed, names, compiled.game.language)
    for text, span, subject, item in _passages(compiled, keywords.listed):
        if compiled.game.language != compiled.game.source_language:  # The speller knows only one of the two.
            text = words if (words := as_read(text)) != source_of(text) else ""
        for word, meant in speller.slips(text):
            message = f"{subject} has '{word}', which looks like the keyword '{meant.name}' misspelt"
            hint = f"correct it, or list it under also: or unlike: of the keyword at {meant.span}"
            compiled.report.add("warning", "misspelt-keyword", message, span, hint, word, item)


def _check_parts(keyword: Keyword, compiled: Compiled) -> None:
    renderer, theme, report = compiled.composer.renderer, compiled.world.theme, compiled.report
    phrases = parse_text(keyword.reminder, "rich")
    for name in filter(None, [keyword.icon, *(phrase.text for phrase in phrases if phrase.icon)]):
        if renderer.icon(name, BLACK, DrawContext(renderer, keyword.span)) is None:
            message = f"the keyword '{keyword.name}' needs the icon '{name}', and there is none"
            report.error("missing-icon", message, keyword.span, renderer.icon_hint(name, in_text=False))
    for name in dict.fromkeys(name for phrase in phrases for name in phrase.styles):
        if name not in SPAN_FORMATS and theme.span_style(name, theme.body) is None:
            message = f"the reminder of '{keyword.name}' has {{{name}}}, which is no style or colour"
            report.error("missing-style", message, keyword.span, theme.span_hint(name))


def _passages(compiled: Compiled, keywords: Sequence[Keyword]) -> Iterator[Passage]:
    for item, piece in compiled.pieces.items():
        shown = fields_in(piece.log.reads, piece.component.id)
        for field, value in item.fields.items():
            for text in value if isinstance(value, tuple) else [value]:
                is_words = isinstance(text, str) and not is_picture_name(text) and not is_address(text)
                if is_words and field in shown and field not in NOT_RULES:
                    yield Passage(text, item.span, f"{item.name}'s {field}", item)
    for keyword in keywords:
        yield Passage(keyword.reminder, keyword.span, f"the reminder of '{keyword.name}'")
    game = compiled.game
    further = game.expansion.further_rules if game.expansion else ()
    for rules in filter(None, (game.rules, *further, game.rulebook.summary)):
        for number, line in enumerate(str(rules.value).split("\n"), 1):
            yield Passage(EXPRESSION.sub(" ", line), Span(rules.span.file, number), "the rulebook")
    for written in filter(None, (document.text for document in compiled.game.documents)):
        for number, line in enumerate(str(written.value).split("\n"), 1):
            yield Passage(EXPRESSION.sub(" ", line), Span(written.span.file, number), "the document")


class _Speller:
    """Finds words that are one slip of the hand from a keyword, and are no word of the language."""

    def __init__(self, keywords: Sequence[Keyword], names: str, language: str) -> None:
        self._language = language.lower().replace("_", "-").partition("-")[0]
        self._known = set(WORD.findall(names.lower()))
        self._near: dict[str, list[tuple[str, Keyword]]] = {}  # By each form, whole and less one letter.
        self._verdicts: dict[tuple[str, bool], Keyword | None] = {}
        for keyword in keywords:
            self._known.update(WORD.findall(" ".join(keyword.unlike).lower()))
            for form in WORD.findall(" ".join(map(without_amount, (keyword.name, *keyword.also))).lower()):
                self._known.add(form)
                for near in _with_one_less(form) if len(form) >= SHORTEST else ():
                    self._near.setdefault(near, []).append((form, keyword))

    def slips(self, text: str) -> Iterator[tuple[str, Keyword]]:
        for phrase in parse_text(text.replace(SOFT_HYPHEN, ""), "rich"):
            for found in () if phrase.icon else WORD.finditer(phrase.text):
                key = found[0], _stands_as_a_keyword(found)
                if key not in self._verdicts:
                    self._verdicts[key] = self._meant(*key)
                if keyword := self._verdicts[key]:
                    yield found[0], keyword

    def _meant(self, typed: str, stands_alone: bool) -> Keyword | None:
        word = typed.lower()
        if word in self._known or not SHORTEST <= len(word) <= LONGEST:
            return None
        for form, keyword in (pair for near in _with_one_less(word) for pair in self._near.get(near, ())):
            slip = _slip(form, word)
            if not slip or (slip != "doubled" and word.startswith(form) and len(word) - len(form) <= ENDING):
                continue
            if stands_alone and word == form[:-1] and self._language == "en":
                return keyword
            if self._is_telling(slip, form, typed) and word not in _dictionary(self._language):
                return keyword
        return None

    def _is_telling(self, slip: str, form: str, typed: str) -> bool:
        """Whether such a slip shows a misspelling, in a word that the language's list lacks."""
        if self._language == "en" or slip in ("swapped", "doubled"):  # These two seldom give another word.
            return True
        is_inflection = typed.lower().startswith(form[:-INFLECTED])
        return self._language in WELL_LISTED and typed[0].isupper() and not is_inflection


def _stands_as_a_keyword(word: re.Match[str]) -> bool:
    """Whether it has a capital, and is a whole span, line or sentence."""
    before = word.string[max(word.start() - 2, 0) : word.start()].rstrip(" ")[-1:]
    after = word.string[word.end() : word.end() + 1]
    return word[0][0].isupper() and before in ("", "\n", ".") and after in ("", "\n", ".")


def _with_one_less(word: str) -> list[str]:
    return [word, *(word[:at] + word[at + 1 :] for at in range(len(word)))]


def _slip(form: str, word: str) -> str:
    """Which one slip turns the form into the word. Empty if it takes more."""
    at = next((n for n, pair in enumerate(zip(form, word, strict=False)) if pair[0] != pair[1]), None)
    at = min(len(form), len(word)) if at is None else at
    if form[at:] == word[at + 1 :]:
        return "doubled" if word[at] == word[at - 1 : at] else "added"
    if form[at + 1 :] == word[at:]:
        return "dropped"
    if form[at + 1 :] == word[at + 1 :]:
        return "changed"
    return (
        "swapped" if form[at : at + 2] == word[at : at + 2][::-1] and form[at + 2 :] == word[at + 2 :] else ""
    )


@cache
def _dictionary(language: str) -> Container[str]:
    """The language's words, if any are known. They are slow to load, so only a word near a keyword asks."""
    from spellchecker import SpellChecker

    if language not in SpellChecker.languages():
        return ()
    return frozenset(SpellChecker(language).word_frequency.dictionary)
