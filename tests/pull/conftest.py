"""A pretend internet and real local servers. No test here can open a socket to anything else."""

import socket
import socketserver
import threading
from http.server import BaseHTTPRequestHandler
from ipaddress import ip_address

import httpx
import pytest

PUBLIC = "93.184.216.34"  # Only ever handed to the mock transport.


class Network:
    def __init__(self):
        self.names = {}  # The addresses of a host, or a function that gives them. Any other name is public.
        self.looked_up = []
        self.own_servers = set()
        self.refused = []

    def getaddrinfo(self, host, port, *rest, **options):
        self.looked_up.append(host)
        try:
            numbers = [str(ip_address(host))]
        except ValueError:
            numbers = self.names.get(host, [PUBLIC])
            numbers = numbers() if callable(numbers) else numbers
        if not numbers:
            raise socket.gaierror("unknown")
        return [
            (socket.AF_INET6 if ":" in n else socket.AF_INET, socket.SOCK_STREAM, 6, "", (n, port))
            for n in numbers
        ]


@pytest.fixture(autouse=True)
def network(monkeypatch):
    network, connect = Network(), socket.socket.connect

    def connect_to_own_server(self, address):
        if address not in network.own_servers:
            network.refused.append(address)
            raise ConnectionRefusedError
        connect(self, address)

    monkeypatch.setattr(socket, "getaddrinfo", network.getaddrinfo)
    monkeypatch.setattr(socket.socket, "connect", connect_to_own_server)
    for name in ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.lower(), raising=False)
    yield network
    assert network.refused == []


class Web(dict):
    """By address: a file's text or bytes, or a function that gives the response."""

    def __init__(self):
        self.requests, self.asked = [], []

    def redirect(self, address, to):
        self[address] = lambda: httpx.Response(307, headers={"Location": to})

    def answer(self, request):
        address = f"{request.url.scheme}://{request.headers['host']}{request.url.raw_path.decode()}"
        self.requests.append(request)
        self.asked.append(address)
        found = self.get(address, lambda: httpx.Response(404))
        return found() if callable(found) else httpx.Response(200, content=found)


@pytest.fixture
def web(monkeypatch):
    web = Web()
    monkeypatch.setattr(httpx, "HTTPTransport", lambda **options: httpx.MockTransport(web.answer))
    return web


@pytest.fixture
def serve(network):
    """serve(respond) starts a server on 127.0.0.1, and gives its port. `respond(handler)` writes raw bytes."""
    servers = []

    def start(respond, tls=None):
        handler = type("Handler", (BaseHTTPRequestHandler,), {"do_GET": respond})
        server = socketserver.ThreadingTCPServer(("127.0.0.1", 0), handler)
        server.handle_error = lambda *_: None  # The client hangs up on purpose.
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        network.own_servers.add(server.server_address)
        return server.server_address[1]

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def linked(game):
    """linked(url) writes a game whose one deck is pulled from there."""

    def write(url, file="cards.csv", more="", files=None):
        return game(
            f"components:\n  cards:\n    kind: card\n    items: {file}\n    url: {url}\n{more}", files
        )

    return write
