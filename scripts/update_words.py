"""Brings templates/words/*.po into step with pnp's sentences, and lists what is left to translate.

Usage: python scripts/update_words.py [CODE ...]    A code starts the file of a further language.
"""

from __future__ import annotations

import sys
from collections.abc import Mapping
from io import BytesIO

from babel.messages.catalog import Catalog
from babel.messages.plurals import get_plural
from babel.messages.pofile import write_po

from pnp.model.words.locales import locale_of
from pnp.model.words.sentences import CONTEXT, all_sentences
from pnp.model.words.shipped import FOLDER, read_forms, shipped_languages

HEADER = r"""# pnp's own printed words in {name}. Model-translated: corrections are welcome.
msgid ""
msgstr ""
"Language: {code}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: {plurals}\n"

"""


def write_file(code: str, known: Mapping[str, tuple[str, ...]]) -> None:
    locale = locale_of(code)
    catalog = Catalog(locale)
    for text, note, plural in all_sentences():
        forms = known.get(text, ("",) * catalog.num_plurals)
        if plural:
            catalog.add((text, plural), forms, auto_comments=[note], context=CONTEXT)
        else:
            catalog.add(text, forms[0], auto_comments=[note], context=CONTEXT)
        if not all(forms):
            print(f"{code}.po lacks: {text}")
    for message in catalog:
        message.flags.clear()  # Babel takes "100% n" for a format of Python's.
    entries = BytesIO()
    write_po(entries, catalog, width=0, omit_header=True)
    header = HEADER.format(name=locale.english_name, code=code, plurals=get_plural(locale))
    (FOLDER / f"{code}.po").write_bytes(header.encode() + entries.getvalue().rstrip() + b"\n")


if __name__ == "__main__":
    for code in dict.fromkeys([*shipped_languages(), *sys.argv[1:]]):
        write_file(code, read_forms(code) if code in shipped_languages() else {})
