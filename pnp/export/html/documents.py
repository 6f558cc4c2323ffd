"""pnp export html: a page for each of a game's documents that is written in Markdown."""

from __future__ import annotations

from pnp.document.further_documents import composer_for, document_manuscript
from pnp.document.rulebook import rulebook_manuscript
from pnp.export.html.page import WebDocument, web_page
from pnp.export.job import Exported, ExportJob, file_stem
from pnp.model.diagnostics import Problem

ADVICE = "Each page is complete in itself: open it, send it, or put it on any web site."


def export_html(job: ExportJob) -> Exported:
    compiled = job.compiled
    game, composer = compiled.game, compiled.composer
    written = {"rulebook": (rulebook_manuscript(composer), game.rulebook)} if game.rules else {}
    advice = [ADVICE]
    for document in game.documents:
        if document.text:
            written[document.id] = (
                document_manuscript(composer_for(composer, document), document),
                document.settings,
            )
        else:
            advice.append(f"{document.id} comes only as a PDF, which pnp build makes.")
    if not written:
        raise Problem(
            "empty", "the game has no rules to make a page of", "write them in rules.md, beside game.yaml"
        )
    files = {}
    for id, ((title, blocks, summary), settings) in written.items():
        banner = None if settings.title == "none" else compiled.banner
        page = WebDocument(title, [*blocks, *summary], banner, settings.contents)
        files[f"{file_stem(game.id, id)}.html"] = web_page(compiled, page)
    return Exported(files, "\n".join(advice))
