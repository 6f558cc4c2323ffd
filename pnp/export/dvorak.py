"""A game's cards and rules as a page for the Dvorak wiki."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from pnp.document.compiled import Compiled
from pnp.export.job import Exported, ExportJob, file_stem
from pnp.export.rules_text import Notation, rules_chapters
from pnp.export.wording import as_printed, printed_texts
from pnp.model.diagnostics import Problem
from pnp.model.formatted import Format
from pnp.model.game import Item
from pnp.model.scalars import show
from pnp.model.source import Node
from pnp.read.wiki.deck import FIELDS
from pnp.text.markup import ICON, Phrase, parse_markup
from pnp.text.rich import LINE_BREAK, format_of

# Signs that the wiki, or pnp's own markup when the page is read back, would act on.
ACTIVE = re.compile(r"[\[\]{}<>|&*\\\t]|'(?='|$)|^'|~(?=~~)|_(?=_)|^[#:;=! -]|:(?=//)|(?<=\s) |\n")
TAGS = {Format.STRUCK: "s", Format.RAISED: "sup", Format.LOWERED: "sub", Format.UNDERLINED: "u"}
LONG_TITLE, LONG_TEXT = 20, 170  # Beyond these the wiki's template needs a hint to use smaller type.


def export_dvorak(job: ExportJob) -> Exported:
    compiled, game = job.compiled, job.compiled.game
    cards = [(component, item) for component, item in job.chosen("card") if not item.first]
    if not cards:
        raise Problem("empty", "there are no cards to export", "a Dvorak deck is made of kind: card")
    if rest := dict.fromkeys(c.id for c, _ in job.chosen() if c.kind != "card"):
        compiled.report.note("not-exported", f"a wiki deck holds cards only, and not {', '.join(rest)}", None)
    parts = [f"{{{{Infobox\n|title={_markup(game.name)}\n|players={_markup(game.players)}\n}}}}"]
    notation = Notation(_wiki, lambda text, level: _heading(text, level + 1), _marker)
    for title, text in rules_chapters(compiled.composer, notation):
        parts += [_heading(title, 2), text] if title else [text]
    for component in dict.fromkeys(component for component, _ in cards):
        parts.append(_heading(_markup(component.title), 2))
        parts += ["\n".join([_call(item, compiled)] * item.count) for c, item in cards if c is component]
    page = "\n\n".join(parts) + "\n"
    advice = "Paste it into a page of the Dvorak wiki, and upload any pictures there under the same names."
    return Exported({f"{file_stem(game.id)}.wiki": page.encode(errors="replace")}, advice)


def _heading(text: str, level: int) -> str:
    return f"{'=' * level} {text} {'=' * level}"


def _marker(lists: Sequence[int | None]) -> str:
    return "".join("*" if number is None else "#" for number in lists) + " "


def _markup(text: str) -> str:
    return _wiki(parse_markup(text))


def _wiki(phrases: Sequence[Phrase]) -> str:
    """Quotes stand where the style changes, within one line of the page, as the wiki needs."""
    text, bold, italic = "", False, False
    for phrase in [*phrases, Phrase("")]:
        formats = format_of(phrase)
        is_bold, is_italic = Format.BOLD in formats, Format.ITALIC in formats
        text += ("'''" if is_bold != bold else "") + ("''" if is_italic != italic else "")
        bold, italic = is_bold, is_italic
        words = ACTIVE.sub(_inactive, phrase.text.replace(LINE_BREAK, "\n"))
        for format, tag in TAGS.items():
            words = f"<{tag}>{words}</{tag}>" if format in formats else words
        text += f":{phrase.text}:" if phrase.icon else re.sub(ICON, r"&#58;\g<icon>:", words)
    return text


def _inactive(sign: re.Match[str]) -> str:
    if sign[0] in " \n" and (sign[0] == "\n" or not sign.start()):
        return "<br>" if sign[0] == "\n" else " "
    return f"&#{ord(sign[0])};"


def _call(item: Item, compiled: Compiled) -> str:
    values = {
        key: as_printed(show(value), compiled.pieces[item])
        for key, value in item.fields.items()
        if show(value)
    }
    hidden = {"count", "original", *_hidden(item.layout)}
    if "text" not in values and item.layout and not _names(item.layout, "dvorak", "card"):
        # Its layout words it from other fields, and the wiki has only that one template.
        said = printed_texts(compiled.pieces[item].faces[0], item)
        values = {key: values[key] for key in FIELDS.values() if key in values}
        values["text"] = "\n".join(text for text in said if text not in values.values())
    given = {parameter: _markup(values.pop(field)) for parameter, field in FIELDS.items() if field in values}
    if "bgcolor" in given:
        given["bgcolor"] = _color(show(item.fields["color"]), compiled)
    elif kind := re.match("thing|action", show(item.fields.get("type")).lower()):
        given["bgcolor"] = "006" if kind[0] == "thing" else "600"
    if "image" in given:
        given["image"] = _markup(re.split(r"[/\\]", show(item.fields["art"]))[-1])
    given |= {"longtitle": "true"} if len(item.name) > LONG_TITLE else {}
    given |= {"longtext": "true"} if len(given.get("text", "")) > LONG_TEXT else {}
    for field in [field for field in values if field not in hidden]:
        name = re.sub(r"\W", "_", field)
        given[name + ("_" if name.lower() in FIELDS else "")] = _markup(values[field])
    return "{{card" + "".join(f"|{key}={value}" for key, value in given.items() if value) + "}}"


def _color(text: str, compiled: Compiled) -> str:
    if re.fullmatch("#?([0-9a-fA-F]{3}){1,2}", text):
        return text.lstrip("#")
    try:
        return compiled.world.theme.palette.color(text).hex[1:]
    except Problem:
        return ""


def _uses(layout: Node | None) -> Iterator[dict[str, Node]]:
    entries = layout.value if layout and isinstance(layout.value, tuple) else ()
    return (entry.value for entry in entries if isinstance(entry.value, dict) and "use" in entry.value)


def _names(layout: Node, *names: str) -> bool:
    return layout.value in names or any(use["use"].value in names for use in _uses(layout))


def _hidden(layout: Node | None) -> Iterator[str]:
    """The fields that `use: dvorak` is told to hide."""
    for use in _uses(layout):
        given = use["with"].value if "with" in use else ""
        if isinstance(given, dict) and "hide" in given and isinstance(given["hide"].value, tuple):
            yield from (str(entry.value) for entry in given["hide"].value)
