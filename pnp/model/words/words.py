"""pnp's own sentences in one language, with a game's changes to them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from pnp.model.diagnostics import Problem, suggest
from pnp.model.scalars import quoted, show
from pnp.model.worded import together_with
from pnp.model.words.locales import codes_of, locale_of, po_plural_rule
from pnp.model.words.sentences import Sentence, all_sentences
from pnp.model.words.shipped import Forms, shipped_forms

PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True, slots=True)
class Words:
    language: str = ""  # Empty for a game that has not asked for one: then all is in English.
    changed: Forms = field(default_factory=dict)  # From the game's PO file. They win over those of pnp.

    @property
    def is_english(self) -> bool:
        return codes_of(self.language)[0] in ("", "en")

    @property
    def right_to_left(self) -> bool:
        return not self.is_english and locale_of(self.language).character_order == "right-to-left"

    def say(self, sentence: Sentence, **values: object) -> str:
        """With its placeholders filled in. `count` chooses among plural forms."""
        texts = {name: show(value) for name, value in values.items()}
        form = self._form(sentence, _as_count(texts.get("count", "")))
        parts = PLACEHOLDER.split(form)
        parts[1::2] = [texts.get(name, f"{{{name}}}") for name in parts[1::2]]
        return together_with("", parts)

    def say_text(self, text: object, **values: object) -> str:
        """For layouts, which name a sentence by its English text."""
        known = {sentence.text: sentence for sentence in all_sentences()}
        if show(text) not in known:
            hint = suggest(show(text), known, "write your own words as plain text: pnp translate finds them")
            raise Problem("expression", f"pnp has no sentence {quoted(text)}", hint)
        return self.say(known[show(text)], **values)

    def listing(self, entries: Sequence[str], kind: Literal["standard", "or"] = "standard") -> str:
        """Such as: a, b and c."""
        if self.is_english:
            last = "or" if kind == "or" else "and"
            return f"{', '.join(entries[:-1])} {last} {entries[-1]}" if entries[1:] else "".join(entries)
        from babel.lists import format_list

        locale = locale_of(self.language)
        # For a language that Babel lacks, commas are better than an English 'and'.
        if kind == "standard" and locale.language == "en":
            return ", ".join(entries)
        return format_list(entries, kind, locale)

    def decimal(self, figures: str) -> str:
        """A number such as 1.5, with the language's decimal sign."""
        if self.is_english or "." not in figures:
            return figures
        from babel.numbers import get_decimal_symbol

        return figures.replace(".", get_decimal_symbol(locale_of(self.language)))

    def _form(self, sentence: Sentence, count: int) -> str:
        forms = self.changed.get(sentence.text) or shipped_forms(self.language).get(sentence.text)
        if not forms:
            return sentence.plural if sentence.plural and count != 1 else sentence.text
        if not sentence.plural:
            return forms[0]
        index = int(count != 1) if self.is_english else po_plural_rule(self.language)[1](count)
        return forms[min(index, len(forms) - 1)]


def _as_count(text: str) -> int:
    """A range, such as 2-4 or 1+, goes by its last number, and is never singular."""
    numbers = [int(digits) for digits in re.findall(r"\d{1,9}", text)]
    return numbers[-1] if text.isdecimal() else max([2, *numbers[-1:]])


def placeholder_fault(sentence: Sentence, forms: Sequence[str]) -> str:
    """What is wrong with a translation's placeholders, if anything. A plural form may leave out {count}."""
    known = set(PLACEHOLDER.findall(sentence.text))
    needed = known - {"count"} if sentence.plural else known
    for form in forms:
        used = set(PLACEHOLDER.findall(form))
        if unknown := sorted(used - known):
            return f"has {{{unknown[0]}}}, which pnp does not fill in"
        if missing := sorted(needed - used):
            return f"lacks {{{missing[0]}}}"
    return ""
