"""Which column of a card list is which field."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping, Sequence

from pnp.model.diagnostics import Problem, suggest
from pnp.model.records import Heading
from pnp.read.pictures import SUFFIXES

# English, German, French and Spanish, without accents. Where two columns qualify, the earlier word wins.
HEADINGS = {
    "name": "name, title, card name, card title, titel, kartenname, bezeichnung, nom, titre, nombre, titulo",
    "count": "count, qty, quantity, copies, duplication, of copies, no of copies, number of copies, "
    "card count, anzahl, menge, stuck, stueck, kopien, exemplare, quantite, qte, exemplaires, cantidad, "
    "cant, copias, ejemplares",
    "text": "text, card text, rules text, description, effect, rules, beschreibung, effekt, wirkung, regeln, "
    "texte, effet, regles, texto, descripcion, efecto, reglas",
    "art": "art, image, picture, artwork, bild, grafik, illustration, imagen, arte, ilustracion",
    "type": "type, typ, tipo",
    "cost": "cost, kosten, cout, coste, costo",
    "flavor": "flavor, flavour, flavor text, flavour text, flavortext",
    "back_text": "back text, ruckseite, verso, dorso, reverso",
}
RANKS = {word: (role, n) for role, words in HEADINGS.items() for n, word in enumerate(words.split(", "))}
LONGEST_NAME = 40


def _words(heading: str) -> str:
    letters = unicodedata.normalize("NFKD", heading[:80].casefold())
    return " ".join(re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c))))


def role_of(heading: str) -> str:
    return RANKS.get(_words(heading), ("", 0))[0]


def _role(heading: str, cells: Sequence[str]) -> str:
    """Two headings mean different things in different languages, and their cells tell which."""
    filled = [cell for cell in cells if cell]
    if _words(heading) == "nombre" and filled and sum(map(str.isdigit, filled)) * 2 > len(filled):
        return "count"
    if _words(heading) == "art" and filled and not any(cell.lower().endswith(SUFFIXES) for cell in filled):
        return ""
    return role_of(heading)


def assign_fields(
    headings: Sequence[str], columns: Sequence[Sequence[str]], chosen: Mapping[str, str]
) -> list[str]:
    """A field for each column. One that has no known meaning gets a Heading."""
    fields: dict[int, str] = {}
    for field, heading in chosen.items():
        index = _column_named(heading, field, headings)
        if index in fields:
            raise Problem("bad-table", f"columns: takes '{heading}' twice", "give it to one field")
        fields[index] = field
    for index in sorted(range(len(headings)), key=lambda i: RANKS.get(_words(headings[i]), ("", 0))[1]):
        role = _role(headings[index], columns[index])
        if role and index not in fields and role not in fields.values():
            fields[index] = role
    if "name" not in fields.values():
        free = [index for index, cells in enumerate(columns) if index not in fields and _are_names(cells)]
        fields.update((index, "name") for index in free[:1])
    taken = {*HEADINGS, *fields.values(), "pnp"}
    for index, heading in enumerate(headings):
        if index not in fields:
            stem = "_".join(re.findall(r"[^\W_]+", heading.lower())) or "column"
            key = Heading(stem if stem not in taken else f"{stem}_{index + 1}")
            key.label, fields[index] = heading, key
            taken.add(key)
    return [fields[index] for index in range(len(headings))]


def _column_named(heading: str, field: str, headings: Sequence[str]) -> int:
    folded = [known.casefold() for known in headings]
    if heading.strip().casefold() not in folded:
        swapped = f"the field comes first, like {heading}: {field}" * (field.casefold() in folded)
        raise Problem("bad-table", f"there is no column '{heading}'", swapped or suggest(heading, headings))
    return folded.index(heading.strip().casefold())


def _are_names(cells: Sequence[str]) -> bool:
    """Short texts that tell the rows apart."""
    short = all(0 < len(cell) <= LONGEST_NAME and "\n" not in cell for cell in cells)
    worded = sum(any(map(str.isalpha, cell)) for cell in cells) * 2 > len(cells)
    return short and worded and len(set(cells)) == len(cells)
