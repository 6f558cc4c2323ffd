"""use: another layout, drawn in this one's place."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pnp.layout.elements.group import GroupElement
from pnp.template.element import Element
from pnp.template.keys import key, keyed


@keyed
class UseElement(GroupElement):
    """A group whose children come from the layout that it names."""

    layout: str = key("text", "the name of another layout", default="", main=True)
    with_: Mapping[str, object] | None = key("names", "the names that it is given", default=None)
    children: Sequence[Element] = ()

    def used_layout(self) -> tuple[str, Mapping[str, object]]:
        return self.layout, {} if self.with_ is None else self.with_
