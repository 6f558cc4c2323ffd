"""Renders all of a game's items: from the cache where it can, and on several cores where that pays."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pnp.checks.legibility import Inspector
from pnp.model.diagnostics import Report
from pnp.model.game import Item
from pnp.pieces.cache import SHOWS_A_PIECE, PieceCache
from pnp.pieces.cache_file import CacheData, decode_cache, encode_cache
from pnp.pieces.deck_sizes import deck_sizes
from pnp.pieces.rendered import Rendered
from pnp.pieces.renderer import Renderer
from pnp.project.load import Source, load_game
from pnp.template.world import World
from pnp.text.style import DeckSizes
from pnp.workers import Task, processes_for, run_workers

if TYPE_CHECKING:
    from pnp.paint.pdf_streams import StreamWriter

WARM_UP = 12  # Rendered before any fork, so that workers start with the layouts parsed and the fonts open.
PER_FORK, PER_SUBPROCESS = 200, 1_000  # Items for each process.


class RenderScheduler:
    """Renders all items, using the cache and workers. With `for_pdf`, each PDF stream is cached too."""

    def __init__(self, source: Source, world: World, for_pdf: bool) -> None:
        self.renderer = Renderer(world, Inspector(world.pictures).inspect)
        self.cache = PieceCache(self.renderer)
        self._source, self._world, self._for_pdf = source, world, for_pdf
        self._items = [(component, item) for component in world.game.components for item in component.items]
        self._sizes: Mapping[str, DeckSizes] = {}
        self._writer: StreamWriter | None = None

    def render_all(self, progress: Callable[[int, int], None]) -> dict[Item, Rendered]:
        pieces = self._render_items(range(len(self._items)), progress)
        # A deck's one size is known only when each piece has told its own. Then the deck is rendered again.
        if sizes := deck_sizes(pieces.values()):
            self.set_deck_sizes(sizes)
            stale = [
                number
                for number, (component, item) in enumerate(self._items)
                if component.id in sizes or SHOWS_A_PIECE in pieces[item].log.reads
            ]
            for number in stale:
                self.renderer.forget(self._items[number][1])
            pieces = self._render_items(stale, progress)
        return pieces

    def set_deck_sizes(self, sizes: Mapping[str, DeckSizes]) -> None:
        self._sizes = sizes
        for component in self._world.game.components:
            if component.id in sizes:
                self.renderer.set_deck_sizes(component, sizes[component.id])
                self.cache.set_deck_sizes(component, sizes[component.id])

    def _render_items(
        self, wanted: Sequence[int], progress: Callable[[int, int], None]
    ) -> dict[Item, Rendered]:
        missing = [number for number in wanted if not self._recall(number)]
        self._render(missing[:WARM_UP])
        missing = missing[WARM_UP:]
        count = processes_for(len(missing), PER_FORK, PER_SUBPROCESS)
        # Workers return pieces through the cache, which takes none once the computer's fonts were searched.
        if not missing or self._world.theme.fonts.searched_system:
            count = 1
        own, *others = (missing[start::count] for start in range(count))
        tasks = [
            Task(
                partial(self.render_in_worker, numbers),
                partial(_load_and_render, self._source, self._for_pdf, self._sizes, numbers),
            )
            for numbers in others
        ]
        with run_workers(tasks) as results:
            self._render(own, progress)
            for data in results:
                self.cache.previous.merge(decode_cache(data, self.cache.previous.environment))
        self._render(
            [number for numbers in others for number in numbers if not self._recall(number)], progress
        )
        return {item: self.renderer.render(item) for _, item in self._items}

    def render_in_worker(self, numbers: Sequence[int]) -> bytes:
        """A worker's part: it renders some items, and hands back a cache that holds them."""
        self.cache.current = CacheData(self.cache.current.environment)
        self._render(numbers)
        return encode_cache(self.cache.current)

    def _recall(self, number: int) -> bool:
        if piece := self.cache.recall(*self._items[number]):
            self.renderer.adopt(piece)
            self._write_streams(piece)
        return piece is not None

    def _render(self, numbers: Sequence[int], progress: Callable[[int, int], None] | None = None) -> None:
        for done, number in enumerate(numbers):
            if progress:
                progress(done, len(numbers))
            piece = self.renderer.render(self._items[number][1])
            if self.cache.add(piece):
                self._write_streams(piece)

    def _write_streams(self, piece: Rendered) -> None:
        if not self._for_pdf or piece.log.sizes:  # One that tells its sizes is most likely rendered again.
            return
        streams = self.cache.current.streams
        for side in (*piece.faces, piece.back):
            if side and side.digest not in streams:
                from pnp.paint.pdf_streams import StreamWriter
                from pnp.paint.stored_streams import stream_bytes

                self._writer = self._writer or StreamWriter()
                streams[side.digest] = stream_bytes(
                    self._writer.stream(side).deflated(), side, self.cache.store
                )


def _load_and_render(
    source: Source, for_pdf: bool, sizes: Mapping[str, DeckSizes], numbers: Sequence[int]
) -> bytes:
    report = Report()  # The main process reports what is wrong with the game.
    scheduler = RenderScheduler(source, World(load_game(source, report), report), for_pdf)
    scheduler.set_deck_sizes(sizes)
    return scheduler.render_in_worker(numbers)
