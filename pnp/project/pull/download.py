"""Downloads one file. Every step of a redirect is named and checked before anything is sent."""

from __future__ import annotations

import os
import ssl
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from functools import cached_property
from threading import Event, Thread
from typing import NamedTuple

import httpx

from pnp.model import limits
from pnp.model.diagnostics import Problem, UsageError
from pnp.model.version import VERSION
from pnp.project.pull import hosts
from pnp.project.pull.google import SIGN_IN_HOST
from pnp.project.pull.responses import TRY_AGAIN, cut_off, file_in, sign_in_needed

HEADERS = {"User-Agent": f"pnp/{VERSION}", "Accept": "*/*", "Accept-Encoding": "gzip"}
PROXY_VARIABLES = ("HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy")
MOST_NUMBERS = 4  # Of a host's IP addresses, so many are tried.


class NetworkRules(NamedTuple):
    allow_http: bool = False
    allow_private: bool = False
    proxy: str = ""


class Downloader:
    """It uses httpx's bare transport, which keeps no cookies and takes no password or proxy from anywhere."""

    def __init__(self, rules: NetworkRules, announce: Callable[[str], None]) -> None:
        self._rules, self._announce = rules, announce
        self._proxy = _proxy_address(rules.proxy) if rules.proxy else None
        self._named: set[str] = set()
        # So that a hundred pictures do not each wait for a host.
        self._unreachable: dict[bytes, Problem] = {}

    def get(self, address: str) -> bytes:
        """Raises a Problem unless the whole file arrives.

        A thread does the work, since a socket's timeout cannot stop a server that sends a byte now and then.
        """
        result: Future[bytes] = Future()
        given_up = Event()

        def work() -> None:
            try:
                result.set_result(self._follow(address, given_up))
            except BaseException as fault:
                result.set_exception(fault)

        Thread(target=work, daemon=True).start()
        try:
            return result.result(limits.DOWNLOAD_SECONDS)
        except TimeoutError:
            message = f"the download took over {limits.DOWNLOAD_SECONDS:g} seconds"
            raise Problem("download-failed", message, TRY_AGAIN) from None
        finally:
            given_up.set()

    def _follow(self, address: str, given_up: Event) -> bytes:
        try:
            url = httpx.URL(address)
            for _ in range(limits.REDIRECTS + 1):
                answer = self._ask(url, given_up)
                if isinstance(answer, bytes):
                    return answer
                if given_up.is_set():
                    break
                url = url.join(answer)
        except (httpx.InvalidURL, ValueError):
            message = f"'{address}' is no web address, or leads on to something that is none"
            raise Problem("bad-address", message, "copy the link again") from None
        message = f"the address redirects more than {limits.REDIRECTS} times"
        raise Problem("download-failed", message, "open it in a browser, and copy the link that it ends at")

    def _ask(self, url: httpx.URL, given_up: Event) -> bytes | str:
        """The file, or the address that the server sends us on to."""
        host = url.raw_host.decode("ascii")  # In Punycode, so that it cannot pass for another.
        self._require_allowed(url, host)
        if url.netloc in self._unreachable:
            raise self._unreachable[url.netloc]
        reason = "its name is not known"
        for target in self._targets(url, host):
            try:
                return self._request(url, target, host, given_up)
            except httpx.ConnectTimeout:
                reason = "it does not answer"
            except (httpx.ConnectError, httpx.ProxyError) as fault:
                reason = "its certificate is not trusted" if "CERTIFICATE" in str(fault) else str(fault)
            except httpx.TimeoutException:
                message = f"{host} sent nothing for {limits.SILENT_SECONDS:g} seconds"
                raise Problem("download-failed", message, TRY_AGAIN) from None
            except (httpx.TransportError, OSError):
                raise cut_off(host) from None
        hint = TRY_AGAIN
        if not self._proxy and (variable := next(filter(os.environ.get, PROXY_VARIABLES), None)):
            hint = f"pnp does not use the proxy in {variable} unasked: if you need it, give it with --proxy"
        self._unreachable[url.netloc] = Problem(
            "download-failed", f"{host} cannot be reached: {reason}", hint
        )
        raise self._unreachable[url.netloc]

    def _require_allowed(self, url: httpx.URL, host: str) -> None:
        if url.scheme not in ("https", "http") or not host or not 0 < (url.port or 1) < 2**16:
            raise Problem("bad-address", f"'{url}' is no https address", "copy the link again")
        if url.userinfo:
            message = f"the address at {host} holds a user's name or a password"
            raise Problem("bad-address", message, "use a link that works without signing in")
        if url.scheme == "http" and not self._rules.allow_http:
            message = f"http://{host} is not encrypted, so anyone on the way could change the file"
            raise Problem("bad-address", message, "use https, or accept that with --allow-http")
        if host == SIGN_IN_HOST:
            raise sign_in_needed(host)

    def _targets(self, url: httpx.URL, host: str) -> list[httpx.URL]:
        """What to connect to: the IP addresses that were checked, since a second look-up could differ."""
        if host not in self._named:
            self._named.add(host)
            self._announce(f"{host} through the proxy {self._proxy.host}" if self._proxy else host)
        numbers = hosts.look_up(host)
        private = [number for number in numbers if not hosts.is_public(number)]
        if private and not self._rules.allow_private:
            message = f"{host} is on this computer or a private network ({private[0]})"
            raise Problem("bad-address", message, "if you trust the game, give --allow-private")
        if self._proxy:  # It looks the name up by itself.
            return [url]
        return [url.copy_with(host=number) for number in numbers[:MOST_NUMBERS]]

    def _request(self, url: httpx.URL, target: httpx.URL, host: str, given_up: Event) -> bytes | str:
        extensions: dict[str, object] = {"timeout": httpx.Timeout(limits.SILENT_SECONDS).as_dict()}
        if not self._proxy:
            extensions["sni_hostname"] = host  # The certificate must be the name's, not the IP address's.
        headers = {"Host": url.netloc.decode("ascii"), **HEADERS}
        request = httpx.Request("GET", target, headers=headers, extensions=extensions)
        with (
            httpx.HTTPTransport(verify=self._certificates, proxy=self._proxy) as transport,
            closing(transport.handle_request(request)) as response,
        ):
            if response.has_redirect_location:
                return response.headers["location"]
            return file_in(response, host, given_up)

    @cached_property
    def _certificates(self) -> ssl.SSLContext:
        try:
            return httpx.create_ssl_context()
        except OSError as fault:
            message = f"the trusted certificates cannot be read: {fault.strerror}"
            raise Problem("download-failed", message, "check SSL_CERT_FILE and SSL_CERT_DIR") from None


def _proxy_address(text: str) -> httpx.URL:
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise UsageError("--proxy must be like http://proxy.example.com:3128")
    return url
