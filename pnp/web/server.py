"""Serves the page, the latest view and its pictures, to this computer alone."""

from __future__ import annotations

import json
import secrets
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from pnp.model.diagnostics import UsageError
from pnp.web.view import View

HOST = "127.0.0.1"
USUAL_PORT = 8765
WAIT_SECONDS = 20
PAGE = Path(__file__).with_name("page")
FILES = {
    "/": ("index.html", "text/html"),
    "/preview.css": ("preview.css", "text/css"),
    "/preview.js": ("preview.js", "text/javascript"),
}
POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'"


class PreviewServer(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # There it would share a port that is in use.
    request_queue_size = 64

    def __init__(self, port: int | None, view: View) -> None:
        self._view, self._stamp, self._state = view, "", b""
        self._published = threading.Condition()
        self._drawing = threading.Lock()  # Fonts are not made to be shared between threads.
        for choice in (USUAL_PORT, 0) if port is None else (port,):
            with suppress(OSError):
                super().__init__((HOST, choice), _Handler)
                return
        raise UsageError(f"--port {port} is in use, or not allowed; choose another, or leave it out")

    @property
    def address(self) -> str:
        return f"http://{HOST}:{self.server_port}/"

    def publish(self, make_view: Callable[[], View]) -> None:
        with self._drawing:
            view = make_view()
        stamp = secrets.token_hex(4)
        state = json.dumps({"stamp": stamp, **view.data}, separators=(",", ":")).encode()
        with self._published:
            self._view, self._stamp, self._state = view, stamp, state
            self._published.notify_all()

    def state_after(self, stamp: str) -> bytes:
        """Waits for a view that the page has not seen. Empty if none comes."""
        with self._published:
            fresh = self._published.wait_for(lambda: self._stamp not in ("", stamp), WAIT_SECONDS)
            return self._state if fresh else b""

    def picture(self, key: str) -> bytes | None:
        with self._drawing:
            return self._view.picture(key)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), OSError):  # A closed tab is no fault.
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        port = self.server.server_port
        hosts = [
            f"{name}{end}"
            for name in (HOST, "localhost")
            for end in (f":{port}", *([""] if port == 80 else []))
        ]
        # Another name that points here would let a web site read the game.
        if self.headers.get("Host", "").lower() not in hosts:
            self.send_error(HTTPStatus.FORBIDDEN)
        elif path in FILES:
            self._send((PAGE / FILES[path][0]).read_bytes(), FILES[path][1])
        elif path == "/state":
            self._send(self.server.state_after(query), "application/json")
        elif path.startswith("/picture/") and (
            picture := self.server.picture(path.removeprefix("/picture/"))
        ):
            self._send(picture, "image/svg+xml", "private, max-age=3600")  # Its name follows its look.
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send(self, body: bytes, kind: str, cache: str = "no-store") -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", cache)
        self.send_header("Content-Security-Policy", POLICY)
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        pass
