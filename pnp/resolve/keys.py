"""The keys of game.yaml, and what each kind of component has by default."""

from __future__ import annotations

from typing import NamedTuple

from pnp.model.keys import MARKUPS, RUN_ONS, Key, choice


class Kind(NamedTuple):
    size: str
    stock: str
    shapes: tuple[str, ...] = ("rect", "square", "round", "oval", "hex", "hex-pointy", "hex-flat", "triangle")


KINDS = {
    "card": Kind("poker", "card"),
    "die": Kind("14mm", "label"),
    "token": Kind("20mm", "card"),
    "board": Kind("page", "card"),
    "sheet": Kind("page", "paper"),
    "box": Kind("", "card", ("tuck", "tray")),
    "standee": Kind("25mm x 40mm", "card"),
    "dial": Kind("60mm", "card"),
    "screen": Kind("160mm x 95mm", "card"),
    "divider": Kind("poker", "card"),
    "supply": Kind("16mm", ""),
}
FOLDED_KINDS = ("standee", "dial", "screen", "divider")  # Their outlines follow from their own keys.
KINDS_WITH = {
    "back": ("card", "token", "board", "sheet", "standee", "screen", "divider"),
    "shape": tuple(kind for kind in KINDS if kind not in FOLDED_KINDS),
    "holds": ("box", "divider"),
    "sleeved": ("box", "divider"),
    "run_on": ("card", "token", "board", "sheet"),
    "corners": ("card", "token", "board", "sheet", "die", "divider"),
    "paper_dice": ("die",),
    "base": ("standee",),
    "pivot": ("dial",),
    "wings": ("screen",),
    "tabs": ("divider",),
    "tab_height": ("divider",),
    "upright": ("divider",),
}
SHAPE_EXAMPLES = (
    "polygon(5)",
    "polygon(0 0, 4 0, 0 3)",
    "polyomino(X. / XX)",
    "path(M0 0 H4 V3 Z)",
    "icon(heart)",
)
RESERVED_IDS = ("values", "item", "game")

GAME_KEYS = {
    "format": Key("number", "the version of this file format: 1", required=True),
    "name": Key("text", "the game's name", required=True),
    "extends": Key("text", "the game that this one is an expansion of: its folder, or a bundled game's name"),
    "remove": Key("names", "what an expansion drops from its base, like {components: [box]}"),
    "version": Key("text", "the game's version, printed in every footer"),
    "players": Key("text", "how many play: 2, 2-4 or 2+"),
    "tagline": Key("text", "one line about the game, for the covers"),
    "language": Key("text", "the language of the text, such as en or ja"),
    "localize": Key("flag", "yes prints pnp's own words, plurals, lists and decimals in that language"),
    "credits": Key("texts", "who made what; each entry is a paragraph"),
    "values": Key("section", "named numbers, texts and lists that expressions use"),
    "tables": Key("section", "named lists of rows, such as a map's cells, which are data and do not print"),
    "formulas": Key("section", "reusable expressions, each as name(a, b): expression"),
    "components": Key("section", "the game's pieces, by id", required=True),
    "checks": Key("section", "what must be true of the game"),
    "errata": Key("section", "rulings on contradictions and gaps in the game's source"),
    "documents": Key("section", "the rulebook, the cover picture, and further documents by name"),
    "colors": Key("section", "named colours"),
    "styles": Key("section", "named text styles"),
    "keywords": Key("section", "the game's terms, each with its look and its reminder text"),
    "icons": Key("section", "named icons, each a picture file or a layout"),
    "layouts": Key("section", "named layouts, besides those in the layouts folder"),
    "print": Key("section", "how the kit is printed, unless a flag says otherwise"),
    "editions": Key("section", "named choices of values, items, language and print options"),
}
REMOVE_KEYS = {
    "components": Key("texts", "the ids of the base's components that go"),
    "values": Key("texts", "the names of its values that go"),
    "tables": Key("texts", "the names of its tables that go"),
    "formulas": Key("texts", "the names of its formulas that go"),
    "keywords": Key("texts", "its keywords that go"),
    "checks": Key("texts", "the names of its checks that go"),
    "documents": Key("texts", "rulebook, if the expansion's rules stand in for the base's"),
}
TABLE_KEYS = {
    "seat": Key("text", "each to share it among the players, a player's number, or middle"),
    "slot": Key("text", "the name of the slots on a board where it starts"),
    "deal": Key("names", "so many copies, or top cards, go to the slots of a name, each hand, or each seat"),
    "face": choice("which way up it lies", "up", "down"),
    "order": Key("text", "a deck's order: listed, shuffled, or a number for each card, lowest on top"),
    "bag": Key("flag", "yes puts its copies in a bag, and no lays them out"),
    "piece": choice(
        "what stands for a supply item; none leaves any item out",
        "d4",
        "d6",
        "d8",
        "d10",
        "d12",
        "d20",
        "pawn",
        "cube",
        "note",
        "none",
    ),
}
PIECE_KEYS = {
    "size": Key("text", "a name such as poker, or 63mm x 88mm"),
    "shape": Key(
        "shape", "the outline to cut", (*KINDS["card"].shapes, *SHAPE_EXAMPLES, *KINDS["box"].shapes)
    ),
    "corners": Key("mm", "the radius of its corners"),
    "layout": Key("layout", "the front: a layout's name, or its elements"),
    "back": Key("layout", "the back: a layout's name, or its elements; yes for the stock back"),
    "has_bleed": Key(
        "text", "the bleed that its finished pictures already have: a length, yes for 1/8 in, or no"
    ),
    "table": Key("section", "where and as what it starts on a virtual table"),
}
COMPONENT_KEYS = {
    "kind": Key("choice", "what sort of piece this is", tuple(KINDS), required=True),
    "items": Key(
        "items", "the pieces: a list, the name of a file, or {from: [several files]}", required=True
    ),
    "url": Key("text", "the address of a shared sheet, which pnp pull downloads into the items' file"),
    "sheet": Key("text", "which sheet of a workbook, or which key of a YAML or JSON file, holds the items"),
    "headings": Key(
        "texts", "the number of the row that holds the headings; none; or the headings themselves"
    ),
    "hidden_rows": choice("what becomes of a workbook's hidden rows", "print", "skip"),
    "columns": Key("names", "which column is which field, like {name: Card, count: Amount}"),
    "encoding": Key("text", "the encoding of the items' file, such as windows-1250"),
    "where": Key("text", "keep only the items for which this is true, like item.set != 'promo'"),
    "sort": Key("texts", "the fields that put the items in order, like [set, cost descending]"),
    "change": Key("names", "in an expansion: new fields for the base's items, like {Spark: {cost: 2}}"),
    "remove": Key("texts", "in an expansion: the names of the base's items that go"),
    "defaults": Key("names", "fields for each item that leaves them out or empty"),
    "hide": Key("texts", "fields that print only where a layout names them, such as your own notes"),
    "title": Key("text", "its name in print"),
    **PIECE_KEYS,
    "stock": choice("what to print it on", "card", "paper", "label"),
    "print": Key("section", "how it is printed: shared cuts, seams or a pre-cut sheet"),
    "markup": choice("which markup its pieces' text is read for", *MARKUPS),
    "run_on": choice("where an item's text goes on if it is too long", *RUN_ONS),
    "note": Key("text", "a word on making it, for the kit's cover"),
    "optional": Key("flag", "yes for an extra that the game can be played without"),
    "number_copies": Key("flag", "yes makes each copy a piece of its own, which can show collector.copy"),
    "holds": Key("text", "for a box or dividers: the id of the deck that it is sized to"),
    "sleeved": Key("flag", "for a box or dividers: yes if the cards are in sleeves"),
    "paper_dice": Key("flag", "for dice: yes prints them as nets to fold, and no as stickers"),
    "base": Key("text", "for a standee: the depth of its base, or none for a plastic stand"),
    "pivot": Key("mm", "for a dial: the width of the hole for its pin"),
    "wings": Key("mm", "for a screen: the width of each wing"),
    "tabs": Key("number", "for dividers: how many tabs stand side by side"),
    "tab_height": Key("mm", "for dividers: how far the tabs stand above the cards"),
    "upright": Key("flag", "for dividers: yes if the cards stand on a short edge"),
}
LIST_KEYS = ("url", "sheet", "headings", "hidden_rows", "columns", "encoding")  # For items from a file.
JOIN_KEYS = {"from": Key("list", "the lists to join: each a file's name, or keys with items:", required=True)}
PART_KEYS = {
    "items": Key("items", "a list, or the name of a file", required=True),
    **{name: COMPONENT_KEYS[name] for name in (*LIST_KEYS, "defaults")},
}
ITEM_FIELDS = {  # Any other field is the designer's own.
    "name": Key("text", "the item's name"),
    "count": Key("number", "how many copies; empty is 1, and 0 leaves it out"),
    "original": Key("flag", "yes if this edition added it"),
    "faces": Key(
        "list", "a die's or a dial's faces: each a number, blank, other text, or a label, value and icon"
    ),
    "average": Key("number", "a die's average, as a claim for pnp check to test"),
}
ITEM_KEYS = {
    "for": Key("texts", "make one item for each turn of these loops, like suit in values.suits"),
    "if": Key("text", "keep the item only where this is true"),
    "let": Key("section", "names for the item's expressions"),
    "id": Key("text", "an id that outlasts a change of name"),
    **PIECE_KEYS,
}
ENTRY_KEYS = {name: ITEM_KEYS[name] for name in ("for", "if", "let")}
FACE_KEYS = {
    "label": Key("text", "what the face says"),
    "value": Key("number", "what the face is worth"),
    "icon": Key("text", "the icon on the face"),
}
CHECK_KEYS = {
    "name": Key("text", "what the check proves"),
    "expect": Key("text", "an expression that must be true", required=True),
    "each": Key("text", "a list: the check runs once for each entry, as item"),
    "known": Key("text", "why this check is known to fail"),
    "hint": Key("text", "what to do when it fails"),
}
ERRATUM_KEYS = {
    "issue": Key("text", "the contradiction or gap", required=True),
    "ruling": Key("text", "what this edition does", required=True),
}
DOCUMENT_KEYS = {
    "rulebook": Key("text", "the rules' Markdown file, rules.md by default; or the keys of a document"),
    "cover": Key("layout", "the picture at the head of the kit's cover and the rulebook"),
}
