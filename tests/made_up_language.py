"""A language in which every letter is í, so that any other letter on a page was not translated."""

import re

from pnp.api import source_of
from pnp.model.diagnostics import Report
from pnp.model.words.sentences import all_sentences
from pnp.project.gather import gather_messages

CODE = "qaa"  # Set aside for private use.
# What a translator keeps: expressions, pnp's placeholders, icons, styles, tags, escapes and links' ids.
KEPT = re.compile(
    r"(\{\{.*?\}\}|\{%.*?%\}|\{\w+\}|(?<!\w):[a-zA-Z](?:[\w-]|\{\{.*?\}\})*:|</?\w+>|&\w+;|\\n|\]\(#[\w-]+\))",
    re.DOTALL,
)


def marked(text):
    parts = KEPT.split(text)
    parts[::2] = [re.sub("[A-Z]", "Í", re.sub("[a-z]", "í", part)) for part in parts[::2]]
    return "".join(parts)


def quoted(text):
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


def po(translations, context=""):
    """Each entry takes three lines, or four with a context."""
    start = f"msgctxt {quoted(context)}\n" if context else ""
    return "".join(f"{start}msgid {quoted(a)}\nmsgstr {quoted(b)}\n\n" for a, b in translations.items())


def messages_of(game, lang=CODE):
    report = Report()
    messages = gather_messages(source_of(game, lang=lang), report)
    assert not report.has("error"), report.diagnostics
    return {message.text: message for message in messages}


def translate(folder):
    """Writes the PO file, with pnp's own sentences too."""
    own = po({sentence.text: marked(sentence.text) for sentence in all_sentences()}, "pnp")
    (folder / "translations").mkdir(exist_ok=True)
    text = po({text: marked(text) for text in messages_of(folder)}) + own
    (folder / "translations" / f"{CODE}.po").write_text(text, encoding="utf-8")
