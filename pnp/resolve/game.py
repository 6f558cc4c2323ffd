"""game.yaml's nodes to a Game, with the scope in which its expressions run."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pnp.expr.evaluator import Evaluator, Names, has_expression
from pnp.model import limits
from pnp.model.diagnostics import AlreadyReported, Problem, Report
from pnp.model.document import SETTING_KEYS, DocumentSettings
from pnp.model.file_names import YAML_SUFFIXES
from pnp.model.game import Check, Component, Erratum, Game
from pnp.model.keys import known_keys, list_of, mapping_of, text_of
from pnp.model.printing import PRINT_KEYS, print_setting
from pnp.model.records import LoggedRecord, Record
from pnp.model.scalars import as_flag, quoted, show, typed
from pnp.model.source import Node
from pnp.model.translation import LANGUAGE_CODE, Catalog, as_language
from pnp.model.version import GAME_FORMAT
from pnp.model.worded import together_with
from pnp.read.catalogs import translated_languages
from pnp.read.decoding import read_text
from pnp.read.folder import Folder
from pnp.read.list_request import ItemList, RemoteList
from pnp.read.yaml_text import parse_yaml
from pnp.resolve.components import ComponentResolver
from pnp.resolve.document_settings import document_settings
from pnp.resolve.expansions.chain import ListLayer
from pnp.resolve.further_documents import further_documents
from pnp.resolve.in_print import in_print
from pnp.resolve.keys import CHECK_KEYS, ERRATUM_KEYS, GAME_KEYS, KINDS_WITH
from pnp.resolve.language_columns import LanguageColumns
from pnp.resolve.layout_choice import LayoutChoice, LayoutRequest
from pnp.resolve.mentions import Mentions
from pnp.resolve.overrides import Overrides, overridden
from pnp.resolve.tables import TableResolver
from pnp.resolve.values import Resolver, formula_name

THEME_SECTIONS = ("colors", "styles", "icons", "layouts", "keywords")
USUAL_SEATS = 4
NO_REQUEST = LayoutRequest()


@dataclass(frozen=True, slots=True)
class Resolved:
    game: Game
    folder: Folder
    evaluator: Evaluator
    scope: Names
    formulas: Mapping[str, Node]  # By signature.
    remote_lists: tuple[RemoteList, ...] = ()


def resolve_game(
    id: str,
    root: Node,
    folder: Folder,
    overrides: Overrides,
    report: Report,
    lists: Mapping[str, ItemList] = {},
    layouts: LayoutRequest = NO_REQUEST,
    catalog: Catalog | None = None,
    inherited: Mapping[str, Sequence[ListLayer]] = {},
) -> Resolved:
    """`lists` holds the items that are read already, and `inherited` those of bases, by component."""
    require_known_format(root)
    return _GameResolver(root, folder, report, lists, layouts, catalog, inherited).resolve(id, overrides)


def require_known_format(root: Node) -> None:
    node = mapping_of(root, "a game").get("format")
    number = typed(text_of(node, "format")) if node else GAME_FORMAT
    if node and (isinstance(number, str) or number < 1 or number.denominator != 1):
        raise Problem(
            "wrong-type", f"format cannot be {node.shape}", f"write format: {GAME_FORMAT}", node.span
        )
    if node and not isinstance(number, str) and number > GAME_FORMAT:
        message = f"this game is in format {number}, and this pnp knows formats up to {GAME_FORMAT}"
        raise Problem("newer-format", message, "install a newer pnp", node.span)


class _GameResolver:
    def __init__(
        self,
        root: Node,
        folder: Folder,
        report: Report,
        lists: Mapping[str, ItemList],
        layouts: LayoutRequest,
        catalog: Catalog | None,
        inherited: Mapping[str, Sequence[ListLayer]],
    ) -> None:
        self._lists, self._inherited = lists, inherited
        self._root, self._folder, self._report = root, folder, report
        self._keys = known_keys(root, GAME_KEYS, "a game", report)
        if "remove" in self._keys:
            message = "remove: is for an expansion, and this game extends none"
            report.error("unknown-key", message, self._keys["remove"].span, "add extends:, or delete it")
        self._sections = self._read_sections()
        self._layouts = LayoutChoice(layouts, self._mapping("layouts"), folder)
        self._sources: list[ComponentResolver] = []
        self._tables: list[TableResolver] = []
        formulas = [formula_name(signature) for signature in self._mapping("formulas")]
        self._locale = self._own_locale()
        catalog = catalog or (Catalog(self._locale) if self._locale else None)
        self._resolver = Resolver(Evaluator(self._dice, formulas, catalog), report)
        self._resolver.columns = LanguageColumns(self._resolver.translator, translated_languages(folder))
        self._scope = LoggedRecord({}, self._resolver.evaluator.log, "name")

    def _own_locale(self) -> str:
        """It is read before any expression runs, since it decides how their results print."""
        if not (node := self._keys.get("localize")):
            return ""
        with self._report.catching(node.span):
            if as_flag(text_of(node, "localize")):
                code = text_of(self._keys["language"], "language") if "language" in self._keys else "en"
                if not LANGUAGE_CODE.fullmatch(code):
                    message = f"localize needs a language's code, and language: is {quoted(code)}"
                    raise Problem("wrong-type", message, "write it like de, ja or pt-BR")
                return as_language(code)
        return ""

    def _read_sections(self) -> dict[str, Node]:
        """Each section, inline or from the file that it names. Nothing goes on without all of them."""
        sections = {
            name: Node("", self._root.span) for name, key in GAME_KEYS.items() if key.kind == "section"
        }
        unread = sections.keys() & self._keys.keys()
        for name in [name for name in self._keys if name in unread]:
            node = self._keys[name]
            with self._report.catching(node.span):
                if isinstance(node.value, str) and node.value.lower().endswith(YAML_SUFFIXES):
                    node = parse_yaml(self._read(node.value), self._report)
                (list_of if name in ("checks", "errata") else mapping_of)(node, name)
                sections[name] = node
                unread.remove(name)
        if unread - {"checks", "errata"}:
            raise AlreadyReported
        return sections

    def _read(self, name: str) -> Node:
        path = self._folder.find(name)
        return read_text(self._folder.read(path), self._folder.name_of(path), self._report)

    def _mapping(self, section: str) -> dict[str, Node]:
        return mapping_of(self._sections[section], section)

    def _dice(self) -> list[Names]:
        return [die for source in self._sources if source.kind == "die" for die in self._scope[source.id]]

    def resolve(self, id: str, overrides: Overrides) -> Resolved:
        about = self._fill_scope(overrides)
        for name in ("values", "game"):
            self._resolver.settle(self._scope[name], self._sections["values"].span)
        if self._tables:
            self._resolver.settle(self._scope["tables"], self._sections["tables"].span)
        seats = about.cells["max_players"]
        documents = self._mapping("documents")
        rules_file, rulebook = self._document(documents.get("rulebook"), "the rulebook")
        game = Game(
            id=id,
            name=self._text("name", id),
            span=self._keys.get("name", self._root).span,
            version=self._text("version"),
            players=self._text("players"),
            seats=seats if isinstance(seats, int) else USUAL_SEATS,
            tagline=self._text("tagline"),
            language=self._locale or self._text("language", "en"),
            source_language=self._text("language", "en"),
            locale=self._locale,
            credits=self._credits(),
            components=self._components(),
            checks=tuple(self._checks()),
            errata=tuple(self._errata()),
            rules=self._rules(rules_file),
            rulebook=rulebook,
            documents=further_documents(self._sections["documents"], self._resolver, self._scope, self._read),
            cover=self._cover(documents.get("cover")),
            printing=self._printing(),
            theme={name: self._mapping(name) for name in THEME_SECTIONS},
            editions=self._mapping("editions"),
            item_sources={source.id: source.item_source() for source in self._sources},
        )
        remote = tuple(found for source in self._sources for found in source.remote_lists())
        remote += tuple(filter(None, (table.remote_list() for table in self._tables)))
        evaluator = self._resolver.evaluator
        game = in_print(game, evaluator, self._report)
        return Resolved(game, self._folder, evaluator, self._scope, self._mapping("formulas"), remote)

    def _fill_scope(self, overrides: Overrides) -> Record:
        resolver, scope = self._resolver, self._scope
        values = overridden(
            self._sections["values"]._replace(value=self._mapping("values")), overrides, self._report
        )
        about = Record({})
        for key in ("name", "version", "players", "tagline", "language"):
            about.cells[key] = resolver.cell(self._keys[key], scope, key) if key in self._keys else ""
        span = self._keys.get("players", self._root).span
        about.cells["min_players"] = resolver.later("players", span, lambda: _seats(about["players"])[0])
        about.cells["max_players"] = resolver.later("players", span, lambda: _seats(about["players"])[1])
        for signature, node in self._mapping("formulas").items():
            with self._report.catching(node.span):
                scope.cells[formula_name(signature)] = resolver.formula(signature, node, scope)
        scope.cells.update(values=resolver.value(values, scope, "values"), game=about)
        mentions = Mentions(self._sections, self._folder)
        for id, node in self._mapping("components").items():
            given, layers = self._lists.get(id), self._inherited.get(id, ())
            source = ComponentResolver(
                id, node, scope, self._folder, resolver, mentions, self._layouts, given, layers
            )
            if id in ("values", "game"):
                continue
            if id in scope:
                self._report.error("bad-id", f"'{id}' is a formula too", node.span, "rename one of the two")
            self._sources.append(source)
            scope.cells[id] = resolver.later(id, node.span, source.records)
        self._add_tables()
        return about

    def _add_tables(self) -> None:
        nodes, tables = self._mapping("tables"), Record({})
        if nodes and "tables" in self._scope:
            message = "'tables' is a component or a formula of this game, so no expression could read these"
            self._report.error("bad-id", message, self._sections["tables"].span, "rename that one")
        elif nodes:
            self._scope.cells["tables"] = tables
            for name, node in nodes.items():
                self._tables.append(TableResolver(name, node, self._scope, self._folder, self._resolver))
                tables.cells[name] = self._resolver.later(f"tables.{name}", node.span, self._tables[-1].rows)

    def _text(self, key: str, default: str = "") -> str:
        with self._report.catching(self._root.span):
            if key in self._keys:
                text_of(self._keys[key], key)
            return show(self._scope["game"][key]) or default
        return default

    def _credits(self) -> tuple[str, ...]:
        node = self._keys.get("credits", Node((), self._root.span))
        if isinstance(node.value, dict):
            text = partial(self._resolver.text, scope=self._scope, label="credits")
            return tuple(
                together_with(": ", [text(Node(role, who.span, literal=True)), text(who)])
                for role, who in node.value.items()
            )
        entries = node.value if isinstance(node.value, tuple) else (node,)
        return tuple(self._resolver.text(entry, self._scope, "credits") for entry in entries)

    def _components(self) -> tuple[Component, ...]:
        done: dict[str, Component | None] = {}
        nodes = self._mapping("components")
        if not nodes and "components" in self._keys:
            hint = "add one, like cards: {kind: card, items: [{name: Ace}]}"
            self._report.error("empty", "the game has no components", self._keys["components"].span, hint)
        # Decks first.
        for source in sorted(self._sources, key=lambda source: source.kind in KINDS_WITH["holds"]):
            done[source.id] = None
            with self._report.catching(nodes[source.id].span):
                done[source.id] = source.component(done)
        if self._layouts.chosen and not any(source.chosen_layout for source in self._sources):
            message = f"--layout {self._layouts.chosen} changes nothing here"
            hint = "it is for card components that have no layout: of their own"
            self._report.note("layout-unused", message, None, hint)
        components = tuple(filter(None, map(done.get, nodes)))
        if sum(component.count for component in components) > limits.COPIES:
            raise Problem("limit", f"the game has over {limits.COPIES:,} pieces", "lower the counts")
        return components

    def _checks(self) -> Iterator[Check]:
        for node in list_of(self._sections["checks"], "checks"):
            with self._report.catching(node.span):
                keys = known_keys(node, CHECK_KEYS, "a check", self._report)
                if "expect" in keys and len(keys) == len(mapping_of(node, "a check")):
                    expect, each = (
                        text_of(keys[key], key) if key in keys else "" for key in ("expect", "each")
                    )
                    text = partial(self._key_text, keys)
                    known = text("known") if typed(text("known")) else ""
                    yield Check(text("name") or expect, expect, each, known, text("hint"), node.span)

    def _errata(self) -> Iterator[Erratum]:
        for node in list_of(self._sections["errata"], "errata"):
            with self._report.catching(node.span):
                keys = known_keys(node, ERRATUM_KEYS, "an erratum", self._report)
                yield Erratum(self._key_text(keys, "issue"), self._key_text(keys, "ruling"), node.span)

    def _key_text(self, keys: Mapping[str, Node], key: str) -> str:
        return self._resolver.text(keys.get(key), self._scope, key)

    def _document(self, node: Node | None, what: str) -> tuple[Node | None, DocumentSettings]:
        """The name of its file, and its settings. A document may be given by that name alone."""
        if node is None or not isinstance(node.value, dict):
            return node, DocumentSettings()
        keys = known_keys(node, SETTING_KEYS, what, self._report)
        return keys.get("file"), document_settings(keys, node.span, self._resolver, self._scope, self._read)

    def _rules(self, node: Node | None) -> Node | None:
        with self._report.catching(node.span if node else self._root.span):
            if node is None:
                found = self._read("rules.md") if self._folder.optional("rules.md") else None
                return found if found and str(found.value).strip() else None
            if node.literal:
                return node if node.value else None
            text_of(node, "rulebook")
            return self._read(show(self._resolver.value(node, self._scope, "rulebook")))
        return None

    def _cover(self, node: Node | None) -> Node | None:
        if node and isinstance(node.value, str) and has_expression(node.value):
            name = self._resolver.text(node, self._scope, "cover")
            return Node(name, node.span, literal=True) if name else None
        return node

    def _printing(self) -> dict[str, Any]:
        settings = {}
        for name, node in known_keys(self._sections["print"], PRINT_KEYS, "print", self._report).items():
            with self._report.catching(node.span):
                value = self._resolver.value(node, self._scope, name)
                print_setting(name, value)
                settings[name] = value
        return settings


def _seats(players: Any) -> tuple[int, int]:
    """The fewest and the most players. An open range seats the usual four."""
    numbers = [int(number) for number in re.findall(r"\d{1,3}", show(players))]
    if not numbers:
        if show(players):
            raise Problem("wrong-type", f"{quoted(players)} is not a number of players", "write 2, 2-4 or 2+")
        return 1, USUAL_SEATS
    return min(numbers), max(*numbers, USUAL_SEATS if "+" in show(players) else 1)
