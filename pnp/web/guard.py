"""Keeps other computers, other web sites and other users out."""

from __future__ import annotations

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

HOST = "127.0.0.1"
SECRET_HEADER = "X-Pnp-Key"
PRIVATE = "/api/"
POLICY = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'"
HEADERS = {
    "Content-Security-Policy": POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # The page's address holds the secret.
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Guard:
    """Every request needs our Host. The editor's need the secret too, and its writes our Origin."""

    def __init__(self, app: ASGIApp, port: int, secret: str) -> None:
        self._app, self._secret = app, secret
        ports = [f":{port}", ""] if port == 80 else [f":{port}"]
        self._hosts = [name + end for name in (HOST, "localhost") for end in ports]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = self._refusal(scope)
        answer = JSONResponse({"message": refusal}, 403) if refusal else self._app
        await answer(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> str:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if host not in self._hosts:  # Another name that points here would let a web site read the game.
            return f"pnp answers only at {self._hosts[0]}"
        if not self._secret or not scope["path"].startswith(PRIVATE):
            return ""
        if not secrets.compare_digest(headers.get(SECRET_HEADER, "").encode(), self._secret.encode()):
            return "to edit, open the whole address that pnp edit has printed"
        if scope["method"] != "GET" and headers.get("origin", "").lower() != f"http://{host}":
            return "a change must come from pnp's own page"
        return ""
