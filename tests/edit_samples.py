"""Texts and files for the tests of edits."""

import unicodedata

HOSTILE = [
    "", " ", "a: b", "a:", ": a", "- a", "-", "? a", "# a", "a # b", "#fff", "[a", "a]", "{a}", "a, b", "*a", "&a b",
    "!a", "|", ">", "%a", "@a", "`a`", "'", '"', "it's \"so\"", "\\", "a\\n", "null", "~", "<<", "---", "...", "007",
    "{{ x }}", "{% if %}", "{{{#", "{# a #}", "a\nb", "a\n\n b\n", "\n", " a\nb", "a\n# b\n- c: d", "a\n---\nb", "a\tb",
    " a ", "\xa0a", "a\n\xa0b", "a\u2028b", "a\x85b", "\x07", "é ü", "日本語 🎲", "=1+1", "a;b|c", "word " * 40 + "end",
]  # fmt: skip


def mixed_line_ends(text):
    return "".join(line + ("\r\n" if n % 3 else "\n") for n, line in enumerate(text.splitlines())).encode()


# The ways in which a text is saved.
SAVINGS = {
    "plain": str.encode,
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "mixed": mixed_line_ends,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "windows-1252": lambda text: text.replace("\n", "\r\n").encode("cp1252", errors="ignore"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "no final newline": lambda text: text.rstrip("\n").encode(),
}
