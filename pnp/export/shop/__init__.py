"""Files for a print shop: a picture or a page for each face, the quantities, and a parts list."""

from __future__ import annotations

import re

from pnp.export.credits import with_credits
from pnp.export.job import Exported, ExportJob, csv_bytes
from pnp.export.shop.delivery import QUANTITIES, Delivery
from pnp.export.shop.documents import add_rulebook, press_documents
from pnp.export.shop.order import Order
from pnp.export.shop.parts import parts_list
from pnp.export.shop.pictures import match_products, shop_pictures
from pnp.export.shop.products import SHOPS, Shop
from pnp.export.shop.safe_margin import check_safe_margin
from pnp.export.shop.writers import WRITERS
from pnp.model.diagnostics import UsageError, suggest
from pnp.model.length import SHOP_BLEED

PRESETS = (*SHOPS, *WRITERS)


def preset_named(name: str) -> str:
    """A shop's full name will do too."""

    def key(text: str) -> str:
        return re.sub(r"^the|[\W_]", "", text.lower())

    names = {key(shop.name): preset for preset, shop in SHOPS.items()} | {
        preset: preset for preset in PRESETS
    }
    if key(name) not in names:
        choices = "choose tgc (The Game Crafter), mpc (MakePlayingCards), pdf or pdfx"
        raise UsageError(f"--preset {name or 'is needed'}: {suggest(name, PRESETS, choices)}")
    return names[key(name)]


def export_shop(job: ExportJob, order: Order) -> Exported:
    if order.preset != "pdfx" and (order.profile or order.ink_limit):
        flag = "--profile" if order.profile else "--ink-limit"
        raise UsageError(f"{flag} is for files in CMYK: leave it out, or use --preset pdfx")
    has_rulebook = order.with_rulebook and bool(job.compiled.rulebook)
    if order.preset in SHOPS:
        delivery = _pictures(job, order, SHOPS[order.preset])
    else:
        delivery = _documents(job, order, has_rulebook)
    if delivery is None:
        return Exported({})
    lists = {
        "quantities.csv": csv_bytes([QUANTITIES, *delivery.quantities]),
        **parts_list(job, delivery, has_rulebook),
    }
    advice = f"{delivery.advice}\nFor a quote, send a factory parts.html or parts.csv."
    return with_credits(Exported(delivery.files | lists, advice), delivery.drawings, job.compiled.world.words)


def _pictures(job: ExportJob, order: Order, shop: Shop) -> Delivery | None:
    if order.bleed is not None:
        raise UsageError(f"--bleed: {shop.name} sets its own; leave it out, or use --preset pdf")
    report = job.compiled.report
    matched = match_products(job, job.chosen(*shop.kinds), shop)
    if rest := dict.fromkeys(c.id for c, _ in job.chosen() if c.kind not in (*shop.kinds, "supply")):
        hint = f"use --preset pdf, or print them yourself: pnp build GAME --only {next(iter(rest))}"
        report.note("not-exported", f"this preset leaves out {', '.join(rest)}", None, hint)
    if not matched and not report.has("error"):
        message = "there are no cards or other pieces for this shop"
        report.error("empty", message, job.compiled.game.span, "try --preset pdf")
    check_safe_margin(job, [(component, item) for component, item in matched if component.kind != "die"])
    return None if report.has("error") else shop_pictures(job, matched, shop)


def _documents(job: ExportJob, order: Order, has_rulebook: bool) -> Delivery | None:
    chosen = [(component, item) for component, item in job.chosen() if job.compiled.pieces[item].faces]
    if not chosen and not has_rulebook:
        hint = "supplies are not printed: choose other pieces"
        job.compiled.report.error(
            "empty", "there is nothing for a shop to print", job.compiled.game.span, hint
        )
        return None
    writer = WRITERS[order.preset](job, order)
    if order.preset != "pdf":  # A plain PDF is for no particular shop, so it has no safe margin.
        check_safe_margin(job, [(c, item) for c, item in chosen if c.kind in ("card", "board", "sheet")])
    delivery = press_documents(job, chosen, writer, SHOP_BLEED if order.bleed is None else order.bleed)
    if has_rulebook:
        add_rulebook(job, writer, delivery)
    return delivery
