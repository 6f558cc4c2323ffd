"""The one way from a layout to the game's data, files, fonts and pictures."""

from __future__ import annotations

from typing import NamedTuple

from pnp.expr.evaluator import Names
from pnp.expr.scope import Scope
from pnp.model.diagnostics import Finding, Problem, Report, suggest
from pnp.model.file_names import YAML_SUFFIXES
from pnp.model.game import Component
from pnp.model.picture import is_address, is_picture_name
from pnp.model.reads import Read
from pnp.model.records import Entries, LoggedRecord, Record
from pnp.model.source import Node, SourceFile, Span
from pnp.model.worded import source_of
from pnp.read.decoding import read_text
from pnp.read.layered_folder import LayeredFolder
from pnp.read.own_words import read_words
from pnp.read.yaml_text import parse_yaml
from pnp.resolve.game import Resolved
from pnp.template.pictures import Pictures
from pnp.template.stock import STOCK, stock_file, stock_layouts
from pnp.template.theme import Theme
from pnp.text.paragraphs import Typesetter
from pnp.text.shaping import Shaper

COMPONENT_FACTS = ("id", "kind", "title", "shape", "count", "optional", "note")


class LayoutFile(NamedTuple):
    node: Node | None  # None if it cannot be read.
    findings: tuple[Finding, ...] = ()


class World:
    """It gives the same answer to a question every time, and tells `log` what was asked."""

    def __init__(self, resolved: Resolved, report: Report) -> None:
        self.game, self.folder, self.evaluator = resolved.game, resolved.folder, resolved.evaluator
        self.formulas, self.log = resolved.formulas, resolved.evaluator.log
        self.words = read_words(self.game.locale, self.folder, report)
        self.theme = Theme(resolved, report)
        self.pictures = Pictures(resolved, self.theme.fonts)
        self.shaper = Shaper(self.theme.fonts)
        self.typesetter = Typesetter(self.shaper, self.theme.span_style)
        self.summaries = {component.id: self.summary(component) for component in self.game.components}
        self.components = Entries(self.summaries.values())
        ours = {
            "components": self.components,
            "is_color": self.theme.is_color,
            "color_for": self.theme.color_for,
            "pnp_words": self.words.say_text,
            "text_direction": "rtl" if self.words.right_to_left else "ltr",
        }
        if self.theme.keywords:
            ours["keywords"] = Entries(
                Record(
                    {
                        "name": source_of(keyword.name),
                        "icon": keyword.icon,
                        "reminder": source_of(keyword.reminder),
                    }
                )
                for keyword in self.theme.keywords.listed
            )
        self.scope: Names = Scope(resolved.scope, LoggedRecord(ours, self.log, "name"))
        self._layouts: dict[str, LayoutFile] = {}

    def summary(self, component: Component) -> LoggedRecord:
        """A component as layouts and rulebooks see it."""
        facts = {"name": component.id, **{key: source_of(getattr(component, key)) for key in COMPONENT_FACTS}}
        facts["items"] = Entries(item.record for item in component.items if item.copy <= 1)
        return LoggedRecord(facts, self.log, "fact", component.id)

    def layout_file(self, name: str) -> LayoutFile:
        """From the game's `layouts:`, its layouts folder, or else the stock ones."""
        if name not in self._layouts:
            self._layouts[name] = self._read_layout(name)
        self.log.current.add(Read("layout", name))
        return self._layouts[name]

    def _read_layout(self, name: str) -> LayoutFile:
        inline = self.game.theme["layouts"]
        if name in inline:
            return LayoutFile(inline[name])
        if is_picture_name(name) or is_address(name):  # A picture alone.
            span = Span(SourceFile(STOCK), 1)
            return LayoutFile(Node((Node({"image": Node(name, span, literal=True)}, span),), span))
        if name.lower().endswith(YAML_SUFFIXES):
            files = [name, f"layouts/{name}"]
        else:
            files = [f"layouts/{name}.yaml", f"layouts/{name}.yml"]
        if path := next(filter(None, map(self.folder.optional, files)), None):
            report, shown, data = Report(), self.folder.name_of(path), self.folder.read(path)
            node = None
            with report.catching(Span(SourceFile(shown), 1)):
                node = parse_yaml(read_text(data, shown, report), report)
            if node and isinstance(self.folder, LayeredFolder):
                node = self.folder.pinned(node, self.folder.layer_with(path))
            return LayoutFile(node, tuple(report.findings))
        if name in stock_layouts():
            return LayoutFile(stock_file(f"layouts/{name}.yaml"))
        known = [*inline, *(path.stem for path in self.folder.files_in("layouts")), *stock_layouts()]
        raise Problem("missing-layout", f"there is no layout '{name}'", suggest(name, known))
