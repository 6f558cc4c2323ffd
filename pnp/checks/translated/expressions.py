"""What a text's expressions compute, apart from the words and the grammar that a translator may change."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from jinja2 import Environment, TemplateSyntaxError, nodes
from jinja2.parser import Parser

QUOTED = r"""'[^'\n]*+'|"[^"\n]*+\""""
# Unlike the translator's TAG, it captures the code inside the braces, and does not match a comment.
CODE_TAG = re.compile(rf"\{{([{{%])[-+]?((?>{QUOTED}|(?!\{{[{{%]).)*?)[-+]?[}}%]\}}", re.DOTALL)
COMMENT = re.compile(r"\{#(?:(?!\{#).)*?#\}", re.DOTALL)
# Helpers that only word their first argument.
WORDING = ("capitalize", "lower", "upper", "title", "trim", "string", "plural", "listing", "replace")
WORDS = "…"
ENVIRONMENT = Environment()


@dataclass
class Computed:
    """Each mapping leads from what is computed to the tag as it was typed."""

    values: dict[str, str] = field(default_factory=dict)
    conditions: dict[str, str] = field(default_factory=dict)  # A translation may add its own, for grammar.
    words: list[str] = field(default_factory=list)  # What prints as it is, in the text or in quotes.


def computed_by(text: str, formulas: Collection[str] = ()) -> Computed:
    """Each tag is read alone, since a loop may start in one paragraph and end in another."""
    found, text = Computed(), COMMENT.sub("", text)
    found.words.append(CODE_TAG.sub(" ", text))
    for tag in CODE_TAG.finditer(text):
        reader = _TagReader(found, " ".join(tag[0].split()), formulas)
        try:
            reader.read(tag[1] == "%", tag[2].strip())
        except (TemplateSyntaxError, RecursionError):
            found.values[" ".join(tag[2].split())] = reader.typed
    return found


class _TagReader:
    def __init__(self, found: Computed, typed: str, formulas: Collection[str]) -> None:
        self.found, self.typed, self.formulas = found, typed, formulas

    def read(self, is_statement: bool, code: str) -> None:
        if not is_statement:
            self._printed(_parsed(code))
            return
        keyword = re.split(r"\W", code)[0]
        rest = code.removeprefix(keyword)
        if keyword in ("if", "elif"):
            self._condition(_parsed(rest))
        elif keyword == "for":
            loop = next(ENVIRONMENT.parse(f"{{% {code} %}}{{% endfor %}}").find_all(nodes.For))
            parts = [self._shape(part) for part in (loop.target, loop.iter, loop.test) if part]
            self.found.values[f"for {parts}"] = self.typed
        elif keyword == "set" and "=" in rest:
            name, _, value = rest.partition("=")
            self.found.values[f"set {name.strip()} {self._shape(_parsed(value), True)}"] = self.typed
        elif keyword not in ("else", "endif"):
            self.found.values["".join(re.sub(QUOTED, WORDS, code).split())] = self.typed

    def _printed(self, node: nodes.Node) -> None:
        node = self._without_wording(node)
        if isinstance(node, nodes.Const):
            self.found.words.append(str(node.value))
        elif isinstance(node, nodes.Concat):
            for part in node.nodes:
                self._printed(part)
        elif isinstance(node, nodes.CondExpr):
            self._condition(node.test)
            for branch in filter(None, (node.expr1, node.expr2)):
                self._printed(branch)
        else:
            self.found.values[self._shape(node, True)] = self.typed

    def _condition(self, test: nodes.Node) -> None:
        if not _is_grammar(test):
            self.found.conditions[self._shape(test)] = self.typed

    def _without_wording(self, node: nodes.Node) -> nodes.Node:
        while (call := _as_call(node)) and call[1]:
            name, (first, *others) = call
            # A game's own formula for a number and its noun knows only the source's grammar.
            adds_words = name in self.formulas and bool(others) and all(map(_is_words, others))
            if name not in WORDING and not adds_words:
                break
            node = first
        return node

    def _shape(self, node: nodes.Node, prints: bool = False) -> str:
        """`prints` tells that quoted text here is words, and not something that is looked up or compared."""
        node = self._without_wording(node) if prints else node
        if isinstance(node, nodes.Const):
            if prints and isinstance(node.value, str):
                self.found.words.append(node.value)
                return WORDS
            return repr(node.value)
        if call := _as_call(node):
            name, arguments = call
            parts = [self._shape(argument, prints) for argument in arguments]
            named = [(given.key, self._shape(given.value, prints)) for given in getattr(node, "kwargs", ())]
            parts += sorted(f"{key}={value}" for key, value in named if value != WORDS)
            return f"{name}({', '.join(part for part in parts if part != WORDS)})"
        inner = [
            self._shape(child, prints and _passes_words(node, child)) for child in node.iter_child_nodes()
        ]
        if isinstance(node, nodes.Concat) and prints:
            inner = sorted(part for part in inner if part != WORDS)
        own = [value for _, value in node.iter_fields(exclude=("ctx",)) if isinstance(value, str)]
        return f"{type(node).__name__}{own}({', '.join(inner)})"


def _parsed(code: str) -> nodes.Node:
    parser = Parser(ENVIRONMENT, code, state="variable")
    node = parser.parse_tuple()
    if not parser.stream.eos:
        raise TemplateSyntaxError("more follows", 1)
    return node


def _as_call(node: nodes.Node) -> tuple[str, list[nodes.Node]] | None:
    """A filter is a call whose first argument stands before it."""
    if isinstance(node, nodes.Filter) and node.node:
        return node.name, [node.node, *node.args]
    if isinstance(node, nodes.Call) and isinstance(node.node, nodes.Name):
        return node.node.name, [*node.args]
    return None


def _passes_words(node: nodes.Node, child: nodes.Node) -> bool:
    if isinstance(node, nodes.CondExpr):
        return child is not node.test
    if isinstance(node, nodes.Getitem):
        return child is node.node
    if isinstance(node, nodes.Pair):
        return child is node.value
    return not isinstance(node, nodes.Compare | nodes.Test)


def _is_words(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Const) and isinstance(node.value, str)


def _is_grammar(test: nodes.Node) -> bool:
    """Whether it only asks for one or many, or for the place in a list. Not every language needs to."""
    names = {name.name for name in test.find_all(nodes.Name)}
    if isinstance(test, nodes.Compare) and len(test.ops) == 1:
        compared = test.ops[0].expr
        if isinstance(compared, nodes.Const) and compared.value == 1 and test.ops[0].op in ("eq", "ne", "gt"):
            return True
    return names == {"loop"}
