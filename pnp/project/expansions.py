"""What an expansion prints: the pieces whose looks its base does not have."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from pnp.document.blocks import Block
from pnp.document.compiled import Compiled
from pnp.document.expansion_pages import base_piece_blocks
from pnp.drawing.lettering import Lettering
from pnp.model.diagnostics import UsageError
from pnp.model.game import Item
from pnp.model.picture import file_and_part
from pnp.model.version import VERSION
from pnp.model.words import sentences
from pnp.pieces.portraits import portrait
from pnp.pieces.rendered import Rendered
from pnp.project.differences import Changes, compare, snapshot_entry, wholly_replaced
from pnp.read.layered_folder import LayeredFolder
from pnp.read.snapshots import Snapshot


class Additions(NamedTuple):
    base: Snapshot
    base_pieces: Mapping[Item, Rendered]
    changes: Changes

    @property
    def to_picture(self) -> list[Item]:
        """New pieces say more of an expansion than changed ones."""
        return [change.item for change in self.changes.added or self.changes.changed if change.item]


def find_additions(compiled: Compiled, base_pieces: Mapping[Item, Rendered]) -> Additions:
    base = Snapshot("", "", VERSION, [snapshot_entry(item, piece) for item, piece in base_pieces.items()])
    changes = compare(base, compiled)
    if any(found.severity == "error" and found.code != "check-failed" for found in compiled.report.findings):
        changes = changes._replace(removed=[])  # A slip may have hidden them.
    if not any(changes) and not compiled.report.has("error"):
        hint = "add items under components:, or print it with its base game by --whole"
        compiled.report.note("empty", "no piece differs from the base game's", compiled.game.span, hint)
    _warn_of_hidden_pictures(compiled, (change.item for change in changes.changed if change.item))
    return Additions(base, base_pieces, changes)


def _warn_of_hidden_pictures(compiled: Compiled, changed: Iterable[Item]) -> None:
    """A path that a base's layout works out cannot be told from the same path in the expansion."""
    folder = compiled.world.folder
    assert isinstance(folder, LayeredFolder) and folder.beneath
    for item in changed:
        if item.span.file is compiled.game.span.file or not item.record.heritage:
            continue
        if item.record.heritage.depth < len(folder.beneath.layers):
            pictures = {read.name for read in compiled.pieces[item].log.reads if read.kind == "picture"}
            for name in sorted(file_and_part(picture)[0] for picture in pictures):
                if not name.startswith("icons/") and folder.hides(name, folder.beneath):
                    message = f"the expansion's {name} takes the place of the base game's on {item.name}"
                    hint = "give the expansion's picture another name; if it is meant, name it under change:"
                    compiled.report.warning("hidden-picture", message, item.span, hint, name)


def only_additions(compiled: Compiled, additions: Additions) -> Compiled:
    """The game as it prints, with only the copies that the base lacks."""
    wanted, components = additions.changes.to_print, []
    pieces: dict[Item, Rendered] = {}
    own_file = compiled.game.span.file
    for component in compiled.game.components:
        printed = {
            _with_count(i, wanted[i], compiled): compiled.pieces[i] for i in component.items if i in wanted
        }
        if printed or component.span.file is own_file:  # An editor can add to an empty one.
            components.append(replace(component, items=tuple(printed)))
            pieces |= {i: replace(piece, item=i, component=components[-1]) for i, piece in printed.items()}
    composer = copy(compiled.composer)
    composer.game = replace(compiled.game, components=tuple(components))
    return replace(
        compiled,
        game=composer.game,
        pieces=pieces,
        composer=composer,
        taken_out=tuple(additions.changes.to_take_out),
        notices=_take_out(compiled, additions),
    )


def _with_count(item: Item, count: int, compiled: Compiled) -> Item:
    if count == item.count:
        return item
    fewer = replace(item, count=count)
    if not item.first:  # A further card has the back of its first.
        compiled.composer.renderer.render_further(compiled.pieces[item].component, fewer)
    return fewer


def _take_out(compiled: Compiled, additions: Additions) -> list[Block]:
    whole = wholly_replaced(additions.base, additions.changes)
    pictured = [old for old in additions.changes.to_take_out if old.component not in whole]
    hashes, lettering = {old.hash for old in pictured}, Lettering()
    pictures = {
        piece.hash: lettering.outlined(portrait(piece.shape, piece.faces))
        for piece in additions.base_pieces.values()
        if piece.hash in hashes and piece.faces
    }
    return base_piece_blocks(compiled.composer, sentences.TAKE_OUT_OF, pictured, pictures, whole)


def require_same_extent(earlier: Snapshot, since: str, compiled: Compiled) -> None:
    """An expansion alone and a whole game would seem to differ in every piece of the base."""
    if earlier.taken_out is None and compiled.taken_out is not None:
        raise UsageError(f"--since {since}: that is a kit of a whole game; add --whole to compare with it")
    if earlier.taken_out is not None and compiled.taken_out is None and compiled.game.expansion:
        raise UsageError(f"--since {since}: that is of the expansion alone; leave out --whole")


def takes_out_others(earlier: Snapshot, compiled: Compiled) -> bool:
    """Whether other pieces of the base are to be taken out than in an earlier kit."""
    then, now = (
        sorted((old.component, old.id, old.copies) for old in pieces or ())
        for pieces in (earlier.taken_out, compiled.taken_out)
    )
    return then != now


def put_back_blocks(earlier: Snapshot, compiled: Compiled) -> list[Block]:
    """The base's pieces that an earlier kit of the expansion took out, and this one does not."""
    still_out = {(old.component, old.id): old.copies for old in compiled.taken_out or ()}
    back = [
        old._replace(copies=copies)
        for old in earlier.taken_out or ()
        if (copies := old.copies - still_out.get((old.component, old.id), 0)) > 0
    ]
    return base_piece_blocks(compiled.composer, sentences.PUT_BACK, back, {}, {}) if back else []
