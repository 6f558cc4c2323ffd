"""The translations of pnp's own sentences that come with it, in templates/words/."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

from pnp.model.bundled import TEMPLATES
from pnp.model.words.locales import codes_of

FOLDER = TEMPLATES / "words"

Forms = Mapping[str, tuple[str, ...]]  # By a sentence's English text: its translation, or each plural form.


def shipped_languages() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.po"))


@cache
def shipped_forms(language: str) -> Forms:
    """Empty if pnp does not come in the language. de-CH gets those of de."""
    code = next((code for code in codes_of(language) if code in shipped_languages()), "")
    return {text: forms for text, forms in read_forms(code).items() if all(forms)} if code else {}


def read_forms(code: str) -> Forms:
    """All of a file, with the forms that are still empty."""
    from babel.messages.pofile import read_po

    with (FOLDER / f"{code}.po").open("rb") as file:
        return {_each(entry.id)[0]: _each(entry.string or "") for entry in read_po(file) if entry.id}


def _each(texts: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (texts,) if isinstance(texts, str) else tuple(texts)
