"""--fit: gives pieces the shop's sizes before they are laid out, so that every check sees the new size."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import replace

from pnp.export.shop.products import Shop, can_resize, in_mm, is_near, is_same_size, nearest_product, size_for
from pnp.model.diagnostics import Report
from pnp.model.game import Component, Game, Item


def fitted_to(shop: Shop, game: Game, chosen: Container[Item], report: Report) -> Game:
    def fitted(component: Component, item: Item) -> Item:
        product = nearest_product(shop, component.kind, item) if item in chosen else None
        if not product or is_same_size(product, item) or not is_near(product, component.kind, item):
            return item
        size = size_for(product, item)
        message = (
            f"{component.id} is laid out at {in_mm(size)} mm ({product.name}), not {in_mm(item.size)} mm"
        )
        report.add("note", "shop-fit", message, component.span, "", message)
        return replace(item, size=size)

    components = (
        replace(c, items=tuple(fitted(c, item) for item in c.items)) if can_resize(c) else c
        for c in game.components
    )
    return replace(game, components=tuple(components))
