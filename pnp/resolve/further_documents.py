"""The keys under documents: that name a game's own documents."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from pnp.expr.evaluator import Names
from pnp.model import limits
from pnp.model.diagnostics import AlreadyReported, Problem, closest
from pnp.model.document import SETTING_KEYS
from pnp.model.further_documents import SELL_SHEET, SELL_SHEET_KEYS, Document, document_id
from pnp.model.keys import known_keys, mapping_of
from pnp.model.length import as_size
from pnp.model.picture import is_picture_name
from pnp.model.source import Node
from pnp.resolve.document_settings import document_settings
from pnp.resolve.keys import DOCUMENT_KEYS
from pnp.resolve.values import Resolver

ID = re.compile(r"[a-z][a-z0-9-]{0,39}")
TAKEN = ("kit", "update", "rules", "rulebook", "cover")  # pnp's own files and keys are called so.
USUAL_PICTURE = "164mm x 90mm"
Read = Callable[[str], Node]


def further_documents(section: Node, resolver: Resolver, scope: Names, read: Read) -> tuple[Document, ...]:
    documents: dict[str, Document] = {}
    for name, node in mapping_of(section, "documents").items():
        if name in DOCUMENT_KEYS:
            continue
        with resolver.report.catching(node.span):
            id = _checked_id(name, documents)
            if node.value == "":  # An edition or an expansion may leave one out so.
                continue
            is_stock = id == SELL_SHEET and isinstance(node.value, dict) and "file" not in node.value
            documents[id] = (_sell_sheet if is_stock else _document)(id, node, resolver, scope, read)
    return tuple(documents.values())


def _checked_id(name: str, earlier: Mapping[str, Document]) -> str:
    id = document_id(name)
    meant = "rulebook" if id == "rules" else closest(id, DOCUMENT_KEYS)
    if meant and len(id) <= len(meant) + 1:  # A slip must not become a document, but rulebook-solo may.
        raise Problem("unknown-key", f"documents has no key '{name}'", f"did you mean '{meant}'?")
    if not ID.fullmatch(id) or id in TAKEN or id in earlier:
        hint = "give it a name of its own, of up to 40 letters, digits and dashes, like quick-start"
        raise Problem("bad-id", f"a document cannot be called '{name}'", hint)
    if len(earlier) == limits.DOCUMENTS:
        raise Problem("limit", f"the game has over {limits.DOCUMENTS} further documents", "join some")
    return id


def _document(id: str, node: Node, resolver: Resolver, scope: Names, read: Read) -> Document:
    keys = {"file": node}
    if isinstance(node.value, dict):
        keys = known_keys(node, SETTING_KEYS, f"the document {id}", resolver.report)
        if len(keys) < len(node.value):
            raise AlreadyReported
    settings = document_settings(keys, node.span, resolver, scope, read)
    if name := resolver.text(keys.get("file"), scope, "file"):
        settings = settings if "title" in keys else replace(settings, title="head")
        settings = settings if "contents" in keys else replace(settings, contents=settings.title == "page")
        text = read(name)
        if not str(text.value).strip():
            raise Problem("empty", f"{name} is empty", f"write in it, or remove {id} from documents")
        return Document(id, node.span, text, settings)
    if not settings.layout:
        hint = f"add file: {id}.md, or layout: for one page that is a layout"
        raise Problem("missing-key", f"the document {id} needs 'file' or 'layout'", hint)
    if idle := next((key for key in keys if key not in ("file", "layout", "size")), None):
        hint = "add file:, or delete it: a document that is a layout takes only size"
        raise Problem(
            "unknown-key", f"'{idle}' is for a document with a Markdown file", hint, keys[idle].span
        )
    return Document(id, node.span, None, settings)


def _sell_sheet(id: str, node: Node, resolver: Resolver, scope: Names, read: Read) -> Document:
    keys = known_keys(node, SELL_SHEET_KEYS, "the sell sheet", resolver.report)
    facts: dict[str, object] = {}
    for name, key in SELL_SHEET_KEYS.items():
        given = keys.get(name)
        if key.kind == "texts":
            entries = () if given is None else given.value if isinstance(given.value, tuple) else (given,)
            facts[name] = tuple(filter(None, (resolver.text(entry, scope, name) for entry in entries)))
        elif name not in SETTING_KEYS:
            facts[name] = resolver.text(given, scope, name)
    with resolver.report.catching(keys.get("picture_size", node).span):
        if facts["picture_size"] and (not facts["picture"] or is_picture_name(str(facts["picture"]))):
            raise Problem("unknown-key", "picture_size is for a picture that is a layout", "delete it")
        facts["picture_size"] = as_size(facts["picture_size"] or USUAL_PICTURE)[:2]
        return Document(id, node.span, None, document_settings(keys, node.span, resolver, scope, read), facts)
    raise AlreadyReported
