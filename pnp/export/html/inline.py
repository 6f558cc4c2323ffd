"""Phrases as HTML: their styles, icons, links and anchors."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from markupsafe import Markup

from pnp.document.composer import Composer
from pnp.export.html.descriptions import icon_name
from pnp.export.html.pictures import WebPictures
from pnp.export.html.stylesheet import Stylesheet
from pnp.export.html.tags import SAFE_ADDRESS, address_of, fragment, tag
from pnp.model.words.words import Words
from pnp.text.direction import RIGHT_TO_LEFT, starts_right_to_left
from pnp.text.looks import Look, look_of
from pnp.text.markup import Phrase, Role
from pnp.text.rich import LINE_BREAK
from pnp.text.style import Style

LINE_END = re.compile(f"[\n{LINE_BREAK}]")
BEFORE_ICON, AFTER_ICON = re.compile(r"[(+−-]?\d[\d.,]* ?$|\($"), re.compile(r"[.,;:!?)]{1,3}")


def note_id(key: str) -> str:
    return f"pnp:note-{key}"


def citation_id(key: str) -> str:
    return f"pnp:cited-{key}"


class InlineWriter:
    def __init__(self, composer: Composer, anchors: Collection[str]) -> None:
        """A link to any other place than these `anchors` is written as plain text."""
        self._composer, self._theme, self._anchors = composer, composer.theme, anchors
        self.stylesheet, self.pictures = Stylesheet(composer.theme), WebPictures()
        self.ids: set[str] = set()
        self.page_direction = "rtl" if Words(composer.game.language).right_to_left else "ltr"

    def direction(self, phrases: Sequence[Phrase]) -> str | None:
        """That of a paragraph, by the same rule as on paper. None if it is the page's."""
        text = "".join(phrase.text for phrase in phrases if not phrase.icon)
        from_right = starts_right_to_left(text)
        if from_right is None or (self.page_direction == "rtl" and RIGHT_TO_LEFT.search(text)):
            return None
        own = "rtl" if from_right else "ltr"
        return None if own == self.page_direction else own

    def claim(self, id: str) -> str | None:
        """The id, unless the page has it already."""
        if not id or id in self.ids:
            return None
        self.ids.add(id)
        return id

    def write(self, phrases: Sequence[Phrase], style: Style, keeps_color: bool = True) -> Markup:
        if self._theme.keywords and style.keywords:
            phrases = self._theme.keywords.marked(phrases, reminders=False)
        runs = groupby((p for p in phrases if not p.is_for_paper), lambda phrase: (phrase.link, phrase.note))
        return fragment(*(self._linked(self._run(list(run), style, keeps_color), *key) for key, run in runs))

    def _run(self, phrases: Sequence[Phrase], style: Style, keeps_color: bool) -> Markup:
        pieces = list(_cut_at_icons(phrases))
        written = self._each([phrase for phrase, _ in pieces], style, keeps_color)
        parts = []
        for is_tied, alike in groupby(pieces, lambda piece: piece[1]):
            html = [next(written) for _ in alike]
            parts += [tag("span", *html, class_="tied")] if is_tied and len(html) > 1 else html
        return fragment(*parts)

    def _linked(self, words: Markup, link: str, note: str) -> Markup:
        if note:
            id = self.claim(citation_id(note))
            return tag("a", words, href=address_of(note_id(note)), id=id, role="doc-noteref")
        if link.startswith("#") and link[1:] in self._anchors:
            return tag("a", words, href=address_of(link[1:]))
        return tag("a", words, href=link, rel="noreferrer") if SAFE_ADDRESS.fullmatch(link) else words

    def _each(self, phrases: Sequence[Phrase], style: Style, keeps_color: bool) -> Iterator[Markup]:
        for index, phrase in enumerate(phrases):
            look = look_of(
                style, phrase.bold, phrase.italic, phrase.format, phrase.styles, self._theme.span_style
            )
            if not phrase.icon:
                html = self._text(phrase.text + (" " if phrase.role is Role.MARKER else ""), look)
            elif drawing := self._composer.icon(phrase.text, look.color):
                name = "" if _is_named_beside(phrases, index) else icon_name(phrase.text)
                html = self.pictures.icon(drawing, look.color, name)
            else:
                html = self._text(f":{phrase.text}:", look)
            for name in _tags_for(look, style) if not phrase.icon else ():
                html = tag(name, html)
            class_, id = self.stylesheet.span_class(look, style, keeps_color), self.claim(phrase.anchor)
            yield tag("span", html, class_=class_, id=id) if class_ or id else html

    def _text(self, text: str, look: Look) -> Markup:
        font, bold, italic, _ = look.voice
        self.stylesheet.fonts.use(
            font, bold, italic, text + text.upper() if look.caps or look.small_caps else text
        )
        return tag("br").join(map(fragment, LINE_END.split(text)))


def _cut_at_icons(phrases: Sequence[Phrase]) -> Iterator[tuple[Phrase, bool]]:
    """A browser may break a line beside any icon. True marks what must stay with one, like its number."""
    for index, phrase in enumerate(phrases):
        if phrase.icon or phrase.role is Role.MARKER:
            yield phrase, phrase.icon
            continue
        text, before, after = (
            phrase.text,
            phrases[max(index - 1, 0)],
            phrases[min(index + 1, len(phrases) - 1)],
        )
        head = AFTER_ICON.match(text) if before.icon else None
        start = head.end() if head else 0
        tail = BEFORE_ICON.search(text, max(start, len(text) - 12)) if after.icon else None
        end = tail.start() if tail else len(text)
        for words, is_tied in ((text[:start], True), (text[start:end], False), (text[end:], True)):
            if words or (not text and not is_tied):
                yield phrase._replace(text=words), is_tied


def _is_named_beside(phrases: Sequence[Phrase], index: int) -> bool:
    """Then a screen reader would say the icon's name twice."""
    name = re.escape(icon_name(phrases[index].text).casefold())
    before, after = (
        "".join("\ufffc" if phrase.icon else phrase.text for phrase in side).casefold()
        for side in (phrases[max(index - 2, 0) : index], phrases[index + 1 : index + 3])
    )
    return bool(re.search(rf"\b{name}\s*$", before) or re.match(rf"\s*{name}\b", after))


def _tags_for(look: Look, outer: Style) -> list[str]:
    _, bold, italic, _ = look.voice
    wanted = {"strong": bold and not outer.bold, "em": italic and not outer.italic}
    if marks := look.decoration:
        wanted |= {"s": marks.struck, "u": marks.underlined, "sup": marks.rise > 0, "sub": marks.rise < 0}
    return [name for name, is_wanted in wanted.items() if is_wanted]
