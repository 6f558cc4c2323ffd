"""Decides which column of a table is which field."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from pnp.model.counts import TIMES
from pnp.model.diagnostics import Problem, suggest
from pnp.model.picture import is_address, is_picture_name
from pnp.model.scalars import TRUTH_WORDS, typed_cell
from pnp.read.list_request import ListRequest
from pnp.read.tables.table import ListTable
from pnp.read.tables.words import CERTAIN, meaning_of, words_of

LONGEST_NAME = 40
HEX_COLOR = re.compile(r"#([0-9a-f]{3}|[0-9a-f]{8})|#?[0-9a-f]{6}", re.IGNORECASE)
NUMBERED = re.compile(r"(.+?) ?(\d+| [a-d])")  # Such as Option2 or Answer B.
SIDES = ("front", "back")


def stem_of(heading: str) -> str:
    """The name that a heading has in expressions."""
    return "_".join(re.findall(r"[^\W_]+", heading.lower())) or "column"


class Columns:
    """`fields` has the field of each heading with a meaning, and `guessed` those that are not certain."""

    def __init__(self, table: ListTable, request: ListRequest) -> None:
        self.fields: dict[str, str] = {}
        self.guessed: set[str] = set()
        self._table, self._request, self._use = table, request, request.use
        self.texts: dict[str, list[str]] = {heading: [] for heading in table.headings}  # Of the filled cells.
        self._rows: dict[str, set[int]] = {heading: set() for heading in table.headings}
        self._nested: set[str] = set()
        for number, entry in enumerate(table.entries):
            for heading, cell in entry.value.items() if isinstance(entry.value, dict) else ():
                if cell.value != "":
                    self._rows[heading].add(number)
                    self.texts[heading] += [cell.value] if isinstance(cell.value, str) else []
                    self._nested.update(() if isinstance(cell.value, str) else [heading])
        self._take_chosen()
        self._take_known(certain=True)
        if self._use.has_layout and not table.keyed:  # Its layout may rely on this guess, so it comes first.
            self._guess_name(cautious=False)
        self._take_known(certain=False)
        if not self._use.has_layout:
            self._guess_art()
            self._guess_name(cautious=True)

    def heading_of(self, field: str) -> str:
        return next((heading for heading, taken in self.fields.items() if taken == field), "")

    def has_pictures(self, heading: str) -> bool:
        return any(is_picture_name(text) or is_address(text) for text in self.texts.get(heading, ()))

    def _take_chosen(self) -> None:
        folded = {heading.casefold(): heading for heading in self._table.headings}
        for field, wanted in self._request.options.columns.items():
            heading = wanted if wanted in self.texts else folded.get(wanted.strip().casefold())
            if heading is None:
                hint = suggest(wanted, self._table.headings)
                if field.casefold() in folded:
                    hint = f"the field comes first, like {wanted}: {field}"
                raise Problem("bad-table", f"there is no column '{wanted}'", hint, self._table.span)
            if heading in self.fields:
                message = f"columns: takes '{wanted}' twice"
                raise Problem("bad-table", message, "give it to one field", self._table.span)
            self.fields[heading] = field

    def _take_known(self, certain: bool) -> None:
        meanings = {heading: meaning for heading in self.texts if (meaning := meaning_of(heading))}
        for heading in sorted(meanings, key=lambda heading: meanings[heading].rank):
            field = self._field(heading, meanings[heading].field)
            # In YAML and JSON a key is the designer's own word, unless it is the field's very name.
            is_certain = heading in CERTAIN if self._table.keyed else meanings[heading].certain
            if (
                not field
                or is_certain != certain
                or heading in self.fields
                or self._is_hidden(heading, field)
            ):
                continue
            if self._is_free(field, heading) and (certain or self._suits(heading, field)):
                self.fields[heading] = field
                self.guessed.update(() if certain else [heading])

    def _field(self, heading: str, field: str) -> str:
        """Some headings mean different things in different languages, and their cells tell which."""
        texts = self.texts[heading]
        if words_of(heading) == "nombre" and _mostly([text.isdigit() for text in texts]):
            return "count"
        if words_of(heading) == "art" and texts and not self._table.keyed and not self.has_pictures(heading):
            return ""
        if field == "back_text" and heading != field and self.has_pictures(heading):
            return "back"
        return field

    def _is_hidden(self, heading: str, field: str) -> bool:
        if heading not in self._table.hidden or field == "count":
            return False
        return not (self._use.has_layout or self._use.game_names(field))

    def _is_free(self, field: str, heading: str) -> bool:
        """Entries of YAML and JSON may spell one field in different ways, so long as none has both."""
        rivals = [other for other, taken in self.fields.items() if taken == field]
        if rivals and (not self._table.keyed or field in self._request.options.columns):
            return False
        if field != stem_of(heading) and field in self.texts and field not in self.fields:
            return False  # Another column has that very name.
        return not any(self._rows[heading] & self._rows[other] for other in rivals)

    def _is_claimed(self, heading: str) -> bool:
        return self._use.layout_names(heading) or self._use.layout_names(stem_of(heading))

    def _suits(self, heading: str, field: str) -> bool:
        texts, use = self.texts[heading], self._use
        if heading in self._nested or self._is_claimed(heading):
            return False
        numbers = [not isinstance(typed_cell(text), str) for text in texts]
        if field == "count":
            computed = [bool(TIMES.fullmatch(text)) or "{{" in text for text in texts]
            return not texts or sum(numbers) + sum(computed) > 0
        if field == "name":
            return (
                bool(texts)
                and (words_of(heading) != "card" or not _mostly(numbers))
                and not self.has_pictures(heading)
            )
        if field == "art":
            return self.has_pictures(heading) or any(map(self._request.folder.picture_elsewhere, texts[:20]))
        if field == "color":
            return bool(texts) and (stem_of(heading) == "color" or all(map(HEX_COLOR.fullmatch, texts)))
        if field in SIDES and (not texts or use.kind not in ("card", "token", "board", "sheet")):
            return False
        if field == "front":
            is_pair = any(other != heading and self._is_back(other) for other in self.texts)
            return not use.has_layout and (self.has_pictures(heading) or (is_pair and use.kind == "card"))
        if field == "back":
            is_statistic = all(numbers) or all(text.lower() in TRUTH_WORDS for text in texts)
            has_rival = not self.has_pictures(heading) and self.heading_of("back_text")
            return not (use.has_back or has_rival or (is_statistic and not self.heading_of("front")))
        return True

    def _is_back(self, heading: str) -> bool:
        meaning = meaning_of(heading)
        return meaning is not None and meaning.field in ("back", "back_text")

    def _free_headings(self) -> list[str]:
        left_out = {*self.fields, *self._table.hidden, *self._nested, "pnp", "original"}
        return [heading for heading in self.texts if heading not in left_out]

    def _guess_art(self) -> None:
        if (
            "art" in self.texts
            or "art" in self._use.defaults
            or self.heading_of("art")
            or self.heading_of("front")
        ):
            return
        for heading in self._free_headings():
            texts = self.texts[heading]
            is_free = not self._is_back(heading) and texts and all(map(is_picture_name, texts))
            if is_free and all(map(self._request.folder.has, set(texts))) and not self._is_claimed(heading):
                self.fields[heading] = "art"
                self.guessed.add(heading)
                return

    def _guess_name(self, cautious: bool) -> None:
        """The first column of short texts that tell the rows apart. A title comes before other prose."""
        table = self._table
        if self.heading_of("name") or (table.keyed and "name" in self._use.defaults):
            return
        # A hidden name is still better than a number.
        hidden = [
            h for h in table.headings if h in table.hidden and (m := meaning_of(h)) and m.field == "name"
        ]
        free = self._free_headings()
        families = Counter(found[1] for h in table.headings if (found := NUMBERED.fullmatch(words_of(h))))
        for heading in (*hidden, *table.headings):
            texts = self.texts[heading]
            numbered = NUMBERED.fullmatch(words_of(heading))
            is_option = cautious and numbered and families[numbered[1]] > 1 and numbered[1] != "column"
            is_unfit = is_option or (cautious and self.has_pictures(heading))
            if heading in (*free, *hidden) and not is_unfit and self._are_names(texts):
                self.fields[heading] = "name"
                self.guessed.add(heading)
                return
            is_prose = self.fields.get(heading) in ("text", "front") or any(
                len(t) > LONGEST_NAME for t in texts
            )
            if cautious and is_prose and not self._use.game_names("name"):
                return

    def _are_names(self, texts: Sequence[str]) -> bool:
        entries = self._table.entries
        if len(texts) < len(entries) or not _mostly([any(map(str.isalpha, text)) for text in texts]):
            return False
        if any(len(text) > LONGEST_NAME or "\n" in text or "{{" in text for text in texts):
            return False
        if len(set(texts)) == len(entries) or self._use.has_layout:
            return len(set(texts)) == len(entries)
        # Some lists repeat a whole row for each copy.
        rows = {
            tuple(str(cell.value) for cell in e.value.values()) for e in entries if isinstance(e.value, dict)
        }
        return len(set(texts)) == len(rows) > 1


def _mostly(facts: Sequence[bool]) -> bool:
    return sum(facts) * 2 > len(facts)
