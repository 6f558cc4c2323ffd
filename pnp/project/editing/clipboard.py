"""Cells as a spreadsheet puts them on the clipboard."""

from __future__ import annotations

import re

from pnp.read.edits.text_file import LINE_END

# Spreadsheets quote only a cell that needs it, so the quotes of "Hello" are part of its text.
QUOTED = r'"(?=[^"\t\n]*(?:[\t\n]|""))((?:[^"]|"")++)"'
CELL = re.compile(rf"(?:{QUOTED}|([^\t\n]*))([\t\n])")


def pasted_rows(text: str) -> list[list[str]]:
    rows: list[list[str]] = [[]]
    for quoted, plain, ending in CELL.findall(LINE_END.sub("\n", text).removesuffix("\n") + "\n"):
        rows[-1].append(quoted.replace('""', '"') or plain)
        if ending == "\n":
            rows.append([])
    return rows[:-1]
