"""Lays each game of a chain over its base, and gives the nodes of the one game that they make."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from pnp.model.diagnostics import AlreadyReported, Problem, Report, at_span, suggest
from pnp.model.keys import known_keys, list_of, mapping_of
from pnp.model.source import Node
from pnp.read.decoding import read_text
from pnp.read.layered_folder import LayeredFolder
from pnp.read.yaml_text import parse_yaml
from pnp.resolve.expansions.chain import EDIT_KEYS, Layer, ListLayer
from pnp.resolve.keys import GAME_KEYS, LIST_KEYS, REMOVE_KEYS
from pnp.resolve.layout_choice import YAML_ENDING
from pnp.resolve.values import formula_name, texts

OWN_TEXTS = ("name", "version", "tagline")  # Expressions get the first base's, so that its pieces stay alike.
NESTED_SECTIONS = ("values", "styles", "keywords")
NOT_INHERITED = ("documents", "editions")
LIST_OWN_KEYS = ("items", *LIST_KEYS, *EDIT_KEYS)  # Of a component. They are not handed on.
ADD_HINT = "write items: in its place; in an expansion they are added to the base's"
Nodes = dict[str, Node]


@dataclass(slots=True)
class Lineage:
    layers: list[Layer]
    is_whole: bool
    root: Node
    lists: dict[str, list[ListLayer]] = field(default_factory=dict)  # By component. The game's own is last.
    # The `rulebook:` of each layer whose rules count, or None for its rules.md.
    rulebooks: list[tuple[Node | None, LayeredFolder]] = field(default_factory=list)
    inherited_checks: set[object] = field(default_factory=set)  # Their spans.

    @property
    def folder(self) -> LayeredFolder:
        return self.layers[-1].folder


def merge_chain(layers: list[Layer], is_whole: bool, report: Report) -> Lineage:
    lineage = Lineage(layers, is_whole, layers[-1].root)
    merger = _Merger(lineage, report)
    for layer in layers:
        merger.add(layer)
    lineage.root = merger.root()
    return lineage


class _Merger:
    def __init__(self, lineage: Lineage, report: Report) -> None:
        self._lineage, self._report = lineage, report
        self._texts: Nodes = {}
        self._sections: dict[str, Nodes] = {}
        self._credits: list[Node] = []
        self._errata: list[Node] = []
        self._checks: list[Node] = []

    def root(self) -> Node:
        top = self._lineage.layers[-1]
        own = mapping_of(top.root, "a game")
        contents: dict[str, Nodes | tuple[Node, ...]] = {
            **self._sections,
            "credits": tuple(self._credits),
            "errata": tuple(self._errata),
            "checks": tuple(self._checks),
        }
        nodes = {name: Node(value, own.get(name, top.root).span) for name, value in contents.items()}
        return top.root._replace(value={**self._texts, **nodes})

    def add(self, layer: Layer) -> None:
        is_first, is_top = layer is self._lineage.layers[0], layer is self._lineage.layers[-1]
        allowed = {**GAME_KEYS, "components": GAME_KEYS["components"]._replace(required=is_first)}
        keys = known_keys(layer.root, allowed, "a game", self._report)
        if "remove" in keys and not is_first:
            self._remove(keys.pop("remove"))
        if not is_first:
            self._give_way_to_files(layer.folder)
        self._lineage.inherited_checks = {check.span for check in self._checks}
        self._lineage.rulebooks.append((None, layer.folder))
        self._errata = self._errata if self._lineage.is_whole else []
        look = self._sections.get("documents", {}).get("rulebook")
        for name in NOT_INHERITED:
            self._sections.pop(name, None)
        if look and isinstance(look.value, dict):  # The base's pages stay, and its summary with its rules.
            kept = {
                key: node for key, node in look.value.items() if key != "summary" or self._lineage.is_whole
            }
            self._sections["documents"] = {"rulebook": look._replace(value=kept)}
        self._sections.setdefault("components", {})
        for name, node in keys.items():
            if GAME_KEYS[name].kind == "section":
                with at_span(node.span):
                    self._add_section(name, self._content(node, layer), layer, is_top)
            elif name == "credits":
                self._credits += _credits(node)
            elif name != "extends" and (is_first or name not in OWN_TEXTS):
                self._texts[name] = node
        for id, node in self._sections["components"].items():
            if self._lineage.lists[id][-1].folder is not layer.folder:
                self._add_component(id, Node("", node.span), layer)
        shares_folder = not is_first and layer.folder.root == layer.folder.layers[-2].root
        if shares_folder and self._lineage.rulebooks[-1][0] is None:  # That rules.md is the base's.
            self._lineage.rulebooks[-1] = Node("", layer.root.span, literal=True), layer.folder

    def _add_rulebook(self, node: Node, layer: Layer) -> None:
        """Its file is the layer's own. Its other keys are laid over the base's."""
        file: Node | None = node
        if isinstance(node.value, dict):
            keys, documents = dict(node.value), self._sections["documents"]
            file = keys.pop("file", None)
            before = mapping_of(documents["rulebook"], "rulebook") if "rulebook" in documents else {}
            documents["rulebook"] = node._replace(value={**before, **keys})
        self._lineage.rulebooks[-1] = file, layer.folder

    def _content(self, node: Node, layer: Layer) -> Node:
        if isinstance(node.value, str) and YAML_ENDING.search(node.value):
            path = layer.folder.find_own(node.value)
            text = read_text(layer.folder.read(path), layer.folder.name_of(path), self._report)
            node = parse_yaml(text, self._report)
        return self._lineage.folder.pinned(node, layer.folder)

    def _add_section(self, name: str, node: Node, layer: Layer, is_top: bool) -> None:
        if name == "errata":
            self._errata += list_of(node, name)
            return
        if name == "checks":
            self._add_checks(list_of(node, name))
            return
        section = self._sections.setdefault(name, {})
        for key, child in mapping_of(node, name).items():
            if name == "components":
                self._add_component(key, child, layer)
            elif name == "documents" and key == "rulebook":
                self._add_rulebook(child, layer)
            elif name == "tables" and not is_top:
                section[key] = _inherited_table(child, layer.folder)
            elif name in NESTED_SECTIONS and key in section:
                section[key] = _overlaid(section[key], child)
            else:
                if name == "formulas":  # Its parameters may have other names.
                    _drop(section, formula_name(key))
                section[key] = child

    def _add_component(self, id: str, node: Node, layer: Layer) -> None:
        components, own = self._sections["components"], mapping_of(node, f"the component '{id}'")
        if id not in components:
            if "kind" not in own and layer.folder.beneath:
                hint = suggest(id, components, "give a new component a kind:")
                self._report.error("undefined", f"the base game has no component '{id}'", node.span, hint)
                raise AlreadyReported
            components[id], self._lineage.lists[id] = node, [ListLayer(node, layer.folder, {})]
            return
        _require_own_list(own, layer.folder)
        if "add" in own:
            raise Problem("unknown-key", f"the component '{id}' has no key 'add'", ADD_HINT, own["add"].span)
        keys = {k: v for k, v in mapping_of(components[id], id).items() if k not in LIST_OWN_KEYS}
        keys["items"] = Node("", node.span)
        for key, child in own.items():
            if key not in EDIT_KEYS:
                keys[key] = _overlaid(keys[key], child) if key in keys else child
        components[id] = Node(keys, node.span)
        edits = {key: own[key] for key in EDIT_KEYS if key in own}
        self._lineage.lists[id].append(ListLayer(components[id], layer.folder, edits))

    def _add_checks(self, checks: tuple[Node, ...]) -> None:
        """One with the name of a base's check changes that."""
        places = {_check_name(check): place for place, check in enumerate(self._checks)}
        for check in checks:
            name, keys = _check_name(check), mapping_of(check, "a check")
            if name in places:
                before = mapping_of(self._checks[places[name]], "a check")
                # What excused or explained the old test says nothing of a new one.
                dropped = ("known", "hint") if "expect" in keys else ()
                kept = {key: node for key, node in before.items() if key not in dropped}
                self._checks[places[name]] = check._replace(value={**kept, **keys})
            elif places and name and "expect" not in keys:
                hint = suggest(name, places, "give a new check an expect:")
                self._report.error("undefined", f"the base game has no check '{name}'", check.span, hint)
            else:
                self._checks.append(check)

    def _give_way_to_files(self, folder: LayeredFolder) -> None:
        """Within one game a key wins over a file, but an expansion's file wins over its base's key."""
        if folder.root != folder.layers[-2].root:
            for name in ("layouts", "icons"):
                for path in folder.own_files_in(name):
                    self._sections.get(name, {}).pop(path.stem, None)

    def _remove(self, node: Node) -> None:
        if not isinstance(node.value, dict):
            hint = "write it like remove: {components: [box]}; an item is removed in its component"
            raise Problem("wrong-type", f"remove: cannot be {node.shape}", hint, node.span)
        for section, names in known_keys(node, REMOVE_KEYS, "remove:", self._report).items():
            for name in texts(names, section):
                with self._report.catching(names.span):
                    self._remove_one(section, name)

    def _remove_one(self, section: str, name: str) -> None:
        nodes, known = self._sections.get(section, {}), None
        if section == "checks":
            known = list(map(_check_name, self._checks))
            self._checks = [check for check in self._checks if _check_name(check) != name]
        elif section == "documents":
            known = ["rulebook"]
            self._lineage.rulebooks.clear()
        elif section == "values" and "." in name and name not in nodes:
            self._sections[section] = _without(nodes, name.split("."), name)
            return
        else:
            known = list(map(formula_name, nodes))
            _drop(nodes, name)
        if name not in known:
            raise Problem(
                "undefined", f"the base game has no '{name}' in its {section}", suggest(name, known)
            )


def _require_own_list(component: Nodes, folder: LayeredFolder) -> None:
    """The base's file of the same name must not stand in for a missing one, and double its items."""
    items = component.get("items")
    if items and isinstance(items.value, str) and "url" not in component and folder.has(items.value):
        with at_span(items.span):
            folder.find_own(items.value)


def _drop(nodes: Nodes, name: str) -> None:
    for key in [key for key in nodes if formula_name(key) == name]:
        del nodes[key]


def _without(nodes: Nodes, steps: list[str], name: str) -> Nodes:
    if steps[0] not in nodes:
        raise Problem("undefined", f"the base game has no '{name}' in its values", suggest(steps[0], nodes))
    if len(steps) == 1:
        return {key: node for key, node in nodes.items() if key != steps[0]}
    child = nodes[steps[0]]
    inner = child.value if isinstance(child.value, dict) else {}
    return {**nodes, steps[0]: child._replace(value=_without(inner, steps[1:], name))}


def _overlaid(old: Node, new: Node) -> Node:
    """Sets of keys are joined, at any depth. Anything else is replaced."""
    if not isinstance(old.value, dict) or not isinstance(new.value, dict):
        return new
    before = old.value
    changed = {
        key: _overlaid(before[key], node) if key in before else node for key, node in new.value.items()
    }
    return new._replace(value={**before, **changed})


def _check_name(check: Node) -> str:
    keys = check.value if isinstance(check.value, dict) else {}
    node = keys.get("name") or keys.get("expect")
    return " ".join(node.value.split()) if node and isinstance(node.value, str) else ""


def _credits(node: Node) -> list[Node]:
    if isinstance(node.value, dict):
        roles = node.value.items()
        return [
            who._replace(value=f"{role}: {who.value}") if isinstance(who.value, str) else who
            for role, who in roles
        ]
    return list(node.value) if isinstance(node.value, tuple) else [node]


def _inherited_table(node: Node, folder: LayeredFolder) -> Node:
    """Its file is the base's, which pnp pull leaves alone."""
    if isinstance(node.value, dict):
        keys = {key: child for key, child in node.value.items() if key != "url"}
        own = {"items": _inherited_table(keys["items"], folder)} if "items" in keys else {}
        return node._replace(value=keys | own)
    if isinstance(node.value, str) and Path(node.value).suffix and folder.has(node.value):
        return node._replace(value=folder.name_of(folder.find(node.value)))
    return node
