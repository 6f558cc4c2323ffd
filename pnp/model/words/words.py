"""pnp's own sentences in one language, with a game's changes to them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from pnp.model.scalars import show
from pnp.model.words.locales import codes_of, locale_of, po_plural_rule
from pnp.model.words.sentences import Sentence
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
        return PLACEHOLDER.sub(lambda found: texts.get(found[1], found[0]), form)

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
