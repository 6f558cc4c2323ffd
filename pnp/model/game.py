"""A game, its components and their items."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from pnp.model.component_printing import ComponentPrinting
from pnp.model.document import DocumentSettings
from pnp.model.expansion import Expansion
from pnp.model.folds import Fold
from pnp.model.further_documents import Document
from pnp.model.records import ItemRecord
from pnp.model.shape import Shape
from pnp.model.source import Node, Span
from pnp.model.subset import Subset
from pnp.model.translation import Catalog

FURTHER_CARD = "_card-"  # In the id of a card that a text has run on to, before its number.


class Setting(NamedTuple):
    value: Any
    span: Span


@dataclass(frozen=True, slots=True, eq=False)
class Item:
    """One row of a component's list: a card, a die or a token, and how many copies there are."""

    id: str
    name: str
    count: int
    fields: Mapping[str, Any]
    span: Span
    record: ItemRecord  # As expressions see it.
    size: tuple[float, ...]
    shape: Shape
    layout: Node | None
    back: Node | None
    table: Mapping[str, Setting]  # Where and as what it starts on a virtual table.
    has_bleed: float | None = None  # In its finished pictures. None lets pnp tell from their size.
    matching_back: str = ""  # The layout that stands in for the stock back, as it goes with `layout`.
    fold: Fold | None = None
    broken: bool = False  # A field failed to resolve. It was reported, and is missing from `fields`.
    copy: int = (
        0  # From 1, if its component numbers its copies: each is then an item, and they share a record.
    )
    first: Item | None = None  # For a further card, the item whose text runs on to it.
    card: int = 1  # Its number among that item's cards.


Copies = dict[Item, int]  # How many of each item to print.


@dataclass(frozen=True, slots=True, eq=False)
class Component:
    """Items of one kind that belong together, such as a deck."""

    id: str
    kind: str
    title: str
    items: tuple[Item, ...]
    span: Span
    shape: str  # The name of its items' usual shape.
    stock: str
    note: str
    optional: bool
    two_sided: bool
    markup: str = ""  # Empty leaves it to the styles.
    printing: ComponentPrinting = field(default_factory=ComponentPrinting)
    paper_dice: bool | None = None  # None leaves it to the print options.
    run_on: str = ""  # Where an item's `text` goes on if it is too long: card or back.
    inherited_fields: frozenset[str] = frozenset()  # Those of its items in the game that this one extends.

    @property
    def count(self) -> int:
        return sum(item.count for item in self.items)


@dataclass(frozen=True, slots=True, eq=False)
class ItemSource:
    """A component's list as it is written, for an editor. A broken component has one too."""

    component: Node
    file: str  # Empty if the items stand in the component itself.
    encoding: str
    items: Node | None  # None if the file could not be read. Its span is the headings, if there are any.
    keys: Mapping[str, str]  # The field of each of a file's headings.
    layout: str  # The stock layout that the file asks for.
    attached: Mapping[str, Path]  # The pictures from inside workbooks, by the name that their cells have.
    # The lists that from: joins. The `component` of each is its entry there.
    parts: tuple[ItemSource, ...] = ()


@dataclass(frozen=True, slots=True)
class Check:
    name: str
    expect: str
    each: str
    known: str
    hint: str
    span: Span


@dataclass(frozen=True, slots=True)
class Erratum:
    issue: str
    ruling: str
    span: Span


@dataclass(frozen=True, slots=True, eq=False)
class Game:
    """All of a game's data, with its expressions worked out."""

    id: str
    name: str
    span: Span
    version: str = ""
    players: str = ""
    seats: int = 4
    tagline: str = ""
    language: str = "en"  # The one that it prints in.
    source_language: str = "en"  # The one that it is written in, which its logic keeps to.
    lang: str = ""  # The language that was asked for, if any.
    locale: str = ""  # That, or with `localize` its own: the language of pnp's words. Empty is English.
    catalog: Catalog | None = field(default=None, repr=False)  # The translations into that language.
    credits: tuple[str, ...] = ()
    components: tuple[Component, ...] = ()
    checks: tuple[Check, ...] = ()
    errata: tuple[Erratum, ...] = ()
    rules: Node | None = None  # The rulebook's Markdown. Its span is the text's first line.
    rulebook: DocumentSettings = field(default_factory=DocumentSettings)
    documents: tuple[Document, ...] = ()  # Besides the rulebook.
    cover: Node | None = None
    printing: Mapping[str, Any] = field(default_factory=dict)
    theme: Mapping[str, Mapping[str, Node]] = field(default_factory=dict)  # Colors, styles, icons, layouts.
    editions: Mapping[str, Node] = field(default_factory=dict, repr=False)  # As they are written, by name.
    edition: str = ""  # The id of the one that is chosen.
    edition_lang: str = ""
    subset: Subset = Subset()  # noqa: RUF009 (it is a tuple)
    expansion: Expansion | None = None  # If it extends another.
    item_sources: Mapping[str, ItemSource] = field(default_factory=dict, repr=False)  # By component.

    @property
    def variant(self) -> str:
        """Its edition and its language, as far as they were chosen. Each has its own output and releases."""
        return "-".join(filter(None, [self.edition, "" if self.lang == self.edition_lang else self.lang]))
