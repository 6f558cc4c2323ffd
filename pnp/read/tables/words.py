"""The headings that pnp knows, without accents, and the field that each stands for."""

from __future__ import annotations

import re
from typing import NamedTuple

from pnp.model.scalars import without_case_or_accents

# These always have their meaning in a spreadsheet. Where two columns qualify, the earlier word wins.
CERTAIN = {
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
# These have it only where the cells agree, and the game's own layout does not name the column.
LIKELY = {
    "name": "label, card, nome, naam, namn, nazwa, название, имя, 名前, カード名, 名称",
    "count": "item count, card quantity, card qty, card copies, "
    "num copies, number of cards, num cards, copy count, print count, print quantity, "
    "deck count, count in deck, quantity in deck, copies in deck, number in deck, in deck, qnt, qnty, quant, "
    "duplicates, multiplicity, aantal, antal, quantita, quantidade, qtd, количество, 枚数, 数量",
    "text": "desc, descr, rule, effects, effets, texte effet, "
    "card description, effect text, rule text, body, descrizione, testo, descricao, "
    "beschrijving, tekst, opis, описание, текст, テキスト, 効果, 描述",
    "art": "img, image link, "
    "image file, image path, image url, image name, art file, art path, pic, photo, "
    "immagine, imagem",
    "type": "card type, type carte, kartentyp",
    "color": "color, colour, card color, card colour, background color, background colour, bg color, "
    "farbe, couleur",
    "front": "front, face, card front, front image, front text, vorderseite, recto, anverso",
    "back": "back, card back, back image, back art",
}
# These may be the number of copies, or may be a fact of the game. pnp asks, and does not guess.
MAYBE_COUNT = ("amount", "number", "num", "nb", "n", "frequency", "freq", "repeat", "total", "times")


class Meaning(NamedTuple):
    field: str
    rank: int  # The lowest wins.
    certain: bool


def words_of(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", without_case_or_accents(heading[:80])))


def _meanings(table: dict[str, str], first_rank: int, certain: bool) -> dict[str, Meaning]:
    return {
        words_of(word): Meaning(field, rank, certain)
        for field, words in table.items()
        for rank, word in enumerate(words.split(", "), first_rank)
    }


_CERTAIN = _meanings(CERTAIN, 0, True)
_JOINED = {  # Without spaces, so that flavorText and cardname are known too.
    words.replace(" ", ""): meaning
    for words, meaning in (_meanings(CERTAIN, 100, False) | _meanings(LIKELY, 200, False)).items()
}


def meaning_of(heading: str) -> Meaning | None:
    words = words_of(heading)
    return _CERTAIN.get(words) or _JOINED.get(words.replace(" ", ""))


def field_of(heading: str) -> str:
    meaning = meaning_of(heading)
    return meaning.field if meaning else ""
