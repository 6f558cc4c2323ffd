"""A game's rules file to blocks: its expressions first, then its Markdown."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Any
from urllib.parse import unquote

from jinja2 import TemplateSyntaxError, nodes

from pnp.document.blocks import Block, Break, Figure, Index, Prose, Table
from pnp.document.component_list import component_list_blocks
from pnp.document.composer import Composer
from pnp.document.diagrams import diagram_blocks
from pnp.document.glossary import glossary_entries, printed_term
from pnp.document.ids import HASH
from pnp.document.markdown import BLOCK_MARK, FORMAT_MARK, MarkdownReader
from pnp.document.references import DocumentPart, cross_referenced
from pnp.document.rule_units import rule_units, translated_rules, without_comments
from pnp.drawing.geometry import Box
from pnp.drawing.primitives import Drawing, Image, Origin
from pnp.expr.scope import Scope
from pnp.expr.wording import label_of
from pnp.model.diagnostics import AlreadyReported, Problem
from pnp.model.formatted import FormattedText, runs_of
from pnp.model.length import as_mm, as_size
from pnp.model.picture import is_address
from pnp.model.reads import Read
from pnp.model.records import ItemRecord
from pnp.model.scalars import CellText, FieldText, as_list, show
from pnp.model.source import Node, Span
from pnp.model.worded import STAND_IN, Worded, as_read, source_of, within_names
from pnp.text.markup import ICON, unmarked
from pnp.text.rich import as_light_markup, may_read_differently

LINE_MARK = re.compile("\ufdd2(\\d+)\ufdd3")
MARKDOWN_SIGN = re.compile(rf"(?P<kept>{ICON}|\\[\\*:])|[-+=#>|~`_&<\[\]\\\n]|(?<=\d)[.)](?= )|^\*(?= )")
PICTURE_DPI = 200


def rules_blocks(rules: Node, composer: Composer) -> list[Block]:
    return rules_parts([rules], composer)[0]


def rules_parts(files: Sequence[Node], composer: Composer, summary: Node | None = None) -> list[list[Block]]:
    """The blocks of each file of one document, and last those of its summary if it has one."""
    parts = [_Rules(rules, composer).read() for rules in files]
    parts += [_Rules(summary, composer).read()._replace(is_summary=True)] if summary else []
    return cross_referenced(parts, composer)


class _Rules:
    def __init__(self, rules: Node, composer: Composer) -> None:
        self._rules, self._composer = rules, composer
        self._made: list[Block] = []
        self._terms: list[str] = []  # Those that an index looks for, besides the keywords.
        self._span = rules.span
        self._lines: list[Span] = []  # In a translation, where each line was typed.
        helpers: dict[str, Callable[..., str]] = {
            "figure": self._figure,
            "table": self._table,
            "page_break": self._page_break,
        }
        if "glossary" not in composer.world.scope:  # A game's own formula of that name wins.
            helpers["glossary"] = self._glossary
        if "index" not in composer.world.scope:
            helpers["index"] = self._index
        for name, make in {"diagram": diagram_blocks, "component_list": component_list_blocks}.items():
            if name not in composer.world.scope:
                helpers[name] = partial(self._keep_made, make)
        self._scope = Scope(
            {f"_rules_{name}": helper for name, helper in helpers.items()}, composer.world.scope
        )
        self._helpers = helpers.keys()

    def read(self) -> DocumentPart:
        assert isinstance(self._rules.value, str)
        text = self._translated(without_comments(self._rules.value))
        if self._rules.literal:
            lines = [f"{line}\ufdd2{number}\ufdd3" for number, line in enumerate(text.split("\n"), 1)]
        else:
            lines = self._render(text).split("\n")
        spans = [self._at(int(found[-1])) if (found := LINE_MARK.findall(line)) else None for line in lines]
        for index in reversed(range(len(lines))):  # Lines that an expression made stand where it ends.
            spans[index] = spans[index] or (spans[index + 1] if index + 1 < len(lines) else self._rules.span)
        reader = MarkdownReader([span for span in spans if span], self._made, self._picture, self._composer)
        blocks = reader.blocks(LINE_MARK.sub("", "\n".join(lines)).replace(HASH, "#"))
        return DocumentPart(blocks, reader.links, self._terms)

    def _translated(self, text: str) -> str:
        world, report = self._composer.world, self._composer.report
        if not (catalog := world.game.catalog):
            return text
        parse = None if self._rules.literal else world.evaluator.parse
        units = list(rule_units(text, parse))
        world.log.current.update(Read("words", unit.text) for unit in units)
        text, self._lines = translated_rules(text, self._rules.span, units, catalog, parse, report)
        return text

    def _at(self, line: int) -> Span:
        return self._lines[line - 1] if 0 < line <= len(self._lines) else Span(self._rules.span.file, line)

    def _render(self, text: str) -> str:
        """Each {{ … }} fails on its own, so that one run reports all their faults."""
        evaluator = self._composer.world.evaluator
        try:
            return str(
                evaluator.run(
                    evaluator.compile(self._prepared(evaluator.parse(text + "\n"))), self._guarded_scope()
                )
            )
        except Problem as problem:
            self._composer.report.problem(problem, self._at(_line_of(problem) or self._span.line))
        except AlreadyReported:
            pass
        self._composer.is_complete = False
        return ""

    def _guarded_scope(self) -> Scope:
        return Scope({"_guard": self._guard, "_reach": self._reach, "_inert": self._inert}, self._scope)

    def _prepared(self, tree: nodes.Template) -> nodes.Template:
        for call in tree.find_all(nodes.Call):
            if isinstance(call.node, nodes.Name) and call.node.name in self._helpers:
                call.node.name = f"_rules_{call.node.name}"
        for parent in [tree, *tree.find_all(nodes.Stmt)]:
            for name in ("body", "else_"):
                if isinstance(body := getattr(parent, name, None), list):
                    setattr(parent, name, [new for statement in body for new in _marked(statement)])
        return tree

    def _reach(self, line: int) -> str:
        self._span = self._at(line)
        return ""

    def _guard(self, line: int, caller: Any) -> str:
        self._reach(line)
        with self._composer.report.catching(self._span):
            return str(self._composer.world.evaluator.run(lambda _: caller(), self._scope))
        self._composer.is_complete = False
        return ""

    def _keep(self, block: Block) -> str:
        self._made.append(block)
        return BLOCK_MARK.format(len(self._made) - 1)

    def _keep_made(self, make: Callable[..., list[Block]], /, *values: Any, **names: Any) -> str:
        return "".join(map(self._keep, make(self._composer, self._span, *values, **names)))

    def _prose(self, value: Any) -> Prose:
        return Prose(self._composer.phrases(self._composer.theme.show(value)), self._span)

    def _figure(
        self, subject: Any, caption: Any = "", width: Any = "", show: Any = "", size: Any = "", **names: Any
    ) -> str:
        if isinstance(subject, str):
            box = Box(0, 0, *as_size(size or "160mm x 80mm")[:2])
            self._composer.renderer.templates.find(subject)
            drawings = [self._composer.figure(subject, names, box, self._span)]
        elif names or size:
            hint = "it takes caption, width and show; size and other names are for a layout"
            raise Problem("expression", f"a figure of items takes no '{next(iter(names), 'size')}'", hint)
        else:
            items = as_list(subject) if isinstance(subject, tuple) else [subject]
            drawings = [
                self._composer.piece_drawing(item, side)
                for item in items
                for side in self._sides(item, str(show))
            ]
        return self._keep(
            Figure(drawings, self._prose(caption) if caption else None, as_mm(width) if width else None)
        )

    def _sides(self, item: Any, side: str) -> list[str]:
        dice = [component.id for component in self._composer.game.components if component.kind == "die"]
        if not side and isinstance(item, ItemRecord) and item.component in dice:
            return [str(number + 1) for number in range(len(item["faces"]))]
        return ["front", "back"] if side == "both" else [side or "front"]

    def _table(self, entries: Any, *columns: Any, **names: Any) -> str:
        """Columns are fields' names, or one mapping from each title to a field or an expression."""
        if len(columns) == 1 and isinstance(columns[0], Mapping):
            titled = list(columns[0].items())
        else:
            # A key that came from a column knows its heading.
            keys = {key: key for e in as_list(entries) if isinstance(e, Mapping) for key in e}
            fields = list(map(show, columns)) or [key for key in keys if key != "original"]
            titled = [(self._title(keys.get(field, field)), field) for field in fields]
        if not titled:
            raise Problem(
                "expression", "the table has no columns", "name them: table(spells, 'name', 'cost')"
            )
        values = [self._composer.world.evaluator.helpers["each"](entries, by, **names) for _, by in titled]
        aligns = [
            "start" if any(len(as_read(show(value))) > 7 for value in column) else "center"
            for column in values
        ]
        rows = [[title for title, _ in titled], *zip(*values, strict=True)]
        return self._keep(Table([list(map(self._prose, row)) for row in rows], ["start", *aligns[1:]]))

    def _title(self, field: str) -> str:
        evaluator = self._composer.world.evaluator
        title = str.__str__(label_of(field))
        if evaluator.translator:
            evaluator.translator.note_place(title, self._span, "the title of a column in the rules")
        return evaluator.words(title)

    def _glossary(self, terms: Any = None) -> str:
        entries = glossary_entries({} if terms is None else terms, self._composer, self._span)
        self._terms += [printed_term(term, self._composer) for term in terms or ()]
        return "".join(map(self._keep, entries))

    def _index(self, *terms: Any) -> str:
        for each in terms:
            listed = [each] if isinstance(each, str) else as_list(each)
            self._terms += [printed_term(term, self._composer) for term in listed]
        return self._keep(Index(self._span))

    def _inert(self, value: Any, is_name: bool) -> Any:
        """A field's rich markup would mean something else in Markdown, so it becomes light markup."""
        if self._composer.game.catalog and isinstance(value, Worded | Fraction | tuple | list | Mapping):
            value = (
                source_of(show(value))
                if is_name
                else self._composer.world.evaluator.printed(self._composer.theme.show(value))
            )
        if isinstance(value, FieldText | FormattedText) and may_read_differently(value):
            markup = self._composer.markup_of(value)
            if markup != "basic":
                light = as_light_markup(value, markup)
                return _inert(light if type(light) is FormattedText else CellText(light))
        return _inert(value)

    def _page_break(self, booklet: object = True) -> str:
        return self._keep(Break(new_page=True, in_booklet=bool(booklet)))

    def _picture(self, address: str, caption: str, span: Span) -> Block | None:
        with self._composer.report.catching(span):
            picture = self._composer.picture(address if is_address(address) else unquote(address))
            scale = 25.4 / (96 if picture.vector else PICTURE_DPI)
            box = Box(0, 0, picture.width * scale, picture.height * scale)
            drawing = Drawing(box.width, box.height, (Image(picture, box, origin=Origin(span, address)),))
            self._composer.figures.append((drawing, span))
            words = Prose(self._composer.phrases(caption), span) if caption else None
            return Figure([drawing], words, alt=unmarked(caption), span=span)
        return None


def _inert(value: Any) -> Any:
    """A cell keeps its light markup, and no more."""
    if type(value) is FormattedText:
        marked = (FORMAT_MARK.format(int(format)) + _inert(CellText(text)) for text, format in runs_of(value))
        return "".join(marked) + FORMAT_MARK.format(0)
    if type(value) is not CellText:
        return value
    return MARKDOWN_SIGN.sub(
        lambda sign: sign["kept"] or ("<br>" if sign[0] == "\n" else "") or f"\\{sign[0]}", value
    )


def _call(name: str, line: int) -> nodes.Call:
    return nodes.Call(nodes.Name(name, "load"), [nodes.Const(line)], [], None, None).set_lineno(line)  # type: ignore[return-value]


def _marked(statement: nodes.Node) -> list[nodes.Node]:
    """The statement, with its text marked line by line and each of its {{ … }} under a guard."""
    if not isinstance(statement, nodes.Output):
        return [nodes.ExprStmt(_call("_reach", statement.lineno), lineno=statement.lineno), statement]
    marked: list[nodes.Node] = []
    texts = [part.data if isinstance(part, nodes.TemplateData) else STAND_IN for part in statement.nodes]
    for part, is_name in zip(statement.nodes, within_names(texts), strict=True):
        line = part.lineno
        if isinstance(part, nodes.TemplateData):
            *whole, rest = part.data.split("\n")
            part.data = "".join(f"{text}\ufdd2{line + n}\ufdd3\n" for n, text in enumerate(whole)) + rest
            marked.append(nodes.Output([part], lineno=line))
        else:
            inert = nodes.Call(nodes.Name("_inert", "load"), [part, nodes.Const(is_name)], [], None, None)
            body = [nodes.Output([inert.set_lineno(line)], lineno=line)]
            marked.append(nodes.CallBlock(_call("_guard", line), [], [], body, lineno=line))
    return marked


def _line_of(problem: Problem) -> int | None:
    return problem.__cause__.lineno if isinstance(problem.__cause__, TemplateSyntaxError) else None
