"""The routes that only read: the page, the latest view, its pictures and its search."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from pathlib import Path

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from pnp.model.bundled import FONTS
from pnp.web.session import Session

WAIT_SECONDS = 20
LONGEST_QUERY = 200
PAGE = Path(__file__).with_name("page")
MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".ttf": "font/ttf"}
KEEP = {"Cache-Control": "private, max-age=3600"}  # A picture's name follows its look.


class Publications:
    """Lets requests wait for the next view, which another thread makes."""

    def __init__(self, session: Session) -> None:
        self._session, self._is_closed = session, False
        self._waiting: set[asyncio.Future[None]] = set()
        session.on_publish = self._wake

    async def after(self, stamp: str) -> bytes:
        """A view that the page has not seen. Empty if none comes."""
        published = asyncio.get_running_loop().create_future()
        self._waiting.add(published)
        try:
            if self._session.latest[0] in ("", stamp) and not self._is_closed:
                await asyncio.wait([published], timeout=WAIT_SECONDS)
        finally:
            self._waiting.discard(published)
        latest, state = self._session.latest
        return b"" if latest == stamp else state

    def close(self) -> None:
        self._is_closed = True
        self._wake()

    def _wake(self) -> None:
        for published in self._waiting.copy():
            with suppress(RuntimeError):  # The server has just stopped.
                published.get_loop().call_soon_threadsafe(published.cancel)


def reading_routes(session: Session, publications: Publications) -> list[Route]:
    files = {
        path.relative_to(PAGE).as_posix(): path for path in PAGE.rglob("*") if path.suffix in MEDIA_TYPES
    }
    files |= {
        f"font/{weight}": next(FONTS.glob(f"source-sans-3/*-{weight}.ttf")) for weight in ("Regular", "Bold")
    }

    def page_file(request: Request) -> Response:
        path = files.get(request.path_params["name"] or "index.html")
        return (
            Response(path.read_bytes(), media_type=MEDIA_TYPES[path.suffix]) if path else Response(None, 404)
        )

    async def state(request: Request) -> Response:
        return Response(await publications.after(request.url.query), media_type="application/json")

    def picture(request: Request) -> Response:
        data = session.picture(request.path_params["key"])
        return (
            Response(data, headers=KEEP, media_type="image/svg+xml; charset=utf-8")
            if data
            else Response(None, 404)
        )

    def search(request: Request) -> Response:
        return JSONResponse(session.search(request.query_params.get("q", "")[:LONGEST_QUERY]))

    return [
        Route("/state", state),
        Route("/picture/{key}", picture),
        Route("/search", search),
        Route("/{name:path}", page_file),
    ]
