"""Serves a session to this computer alone."""

from __future__ import annotations

import socket
import threading
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress

import uvicorn
from starlette.applications import Starlette
from starlette.routing import Route

from pnp.model.diagnostics import UsageError
from pnp.project.options import print_options
from pnp.web.guard import HOST, Guard
from pnp.web.routes import Publications, reading_routes
from pnp.web.session import Session

USUAL_PORT = 8765
OTHER_PORTS, TRIES = 200, 20
STOP_SECONDS = 2


def serve(
    session: Session,
    port: int | None,
    ready: Callable[[str], None],
    editing: Sequence[Route] = (),
    secret: str = "",
) -> None:
    """Runs until interrupted. `ready` is given the page's address."""
    print_options(None, {"paper": session.paper})
    with _listen(port, str(session.source.file if session.source else "")) as listener:
        port, publications = listener.getsockname()[1], Publications(session)
        app = Guard(Starlette(routes=[*editing, *reading_routes(session, publications)]), port, secret)
        config = uvicorn.Config(
            app, log_level="error", lifespan="off", ws="none", proxy_headers=False, server_header=False
        )
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            ready(f"http://{HOST}:{port}/" + (f"?key={secret}" if secret else ""))
            session.follow_saves()
        finally:
            publications.close()
            server.should_exit = True
            thread.join(STOP_SECONDS)


def _listen(port: int | None, game: str) -> socket.socket:
    """After the usual port, the choice follows from the game, so that its tab finds it after a restart."""
    own = USUAL_PORT + 1 + zlib.crc32(game.encode(errors="replace")) % OTHER_PORTS
    for choice in (USUAL_PORT, *range(own, own + TRIES), 0) if port is None else (port,):
        with suppress(OSError):
            return socket.create_server((HOST, choice), backlog=128)
    raise UsageError(f"--port {port} is in use, or not allowed; choose another, or leave it out")
