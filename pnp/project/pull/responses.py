"""Takes the file out of a server's response, or says why there is none."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterable
from threading import Event

import httpx

from pnp.model import limits
from pnp.model.diagnostics import Problem

TRY_AGAIN = "check your connection, and try again"
SHARE_IT = "share it with 'Anyone with the link', or publish it to the web; pnp never signs in"
WEB_PAGE = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype html|html|head|body|script|meta)\b", re.IGNORECASE)
GZIP_WINDOW = 16 + zlib.MAX_WBITS


def sign_in_needed(host: str) -> Problem:
    return Problem("not-shared", f"{host} wants you to sign in, so the file is not public", SHARE_IT)


def cut_off(host: str) -> Problem:
    return Problem("download-failed", f"the connection to {host} was cut before the file's end", TRY_AGAIN)


def file_in(response: httpx.Response, host: str, given_up: Event) -> bytes:
    _require_success(response, host)
    headers = response.headers
    packing = headers.get("content-encoding", "identity").lower()
    if packing not in ("identity", "gzip"):
        message = f"{host} packed the file as {packing}, which pnp did not ask for"
        raise Problem("download-failed", message, "download it in a browser")
    if headers.get("content-type", "").lower().startswith("text/html"):
        raise _web_page(host)
    if packing == "identity" and "content-length" not in headers and "transfer-encoding" not in headers:
        message = f"{host} does not say where the file ends, so a cut connection would go unnoticed"
        raise Problem("download-failed", message, "download it in a browser")
    data = bytearray()
    assert isinstance(response.stream, Iterable)
    for part in response.stream:  # As sent: httpx would unpack it without a limit.
        data += part
        _require_size(len(data), host)
        if given_up.is_set():
            raise cut_off(host)
    file = _unpacked(bytes(data), host) if packing == "gzip" else bytes(data)
    if WEB_PAGE.match(file):
        raise _web_page(host)
    return file


def _require_success(response: httpx.Response, host: str) -> None:
    status = response.status_code
    if status in (401, 403):
        raise Problem("not-shared", f"{host} refuses the file to anyone not signed in ({status})", SHARE_IT)
    if status != 200:
        is_passing = status == 429 or status >= 500
        hint = (
            "try again later" if is_passing else "check that the file or tab exists, and copy its link again"
        )
        answer = f"{status} {httpx.codes.get_reason_phrase(status)}".strip()
        raise Problem("download-failed", f"{host} answered {answer}", hint)


def _web_page(host: str) -> Problem:
    message = f"{host} sent a web page, such as one to sign in, and not the file"
    return Problem("not-shared", message, f"check that the link leads to the file itself, and {SHARE_IT}")


def _require_size(size: int, host: str) -> None:
    if size > limits.DOWNLOAD_BYTES:
        message = f"the file from {host} is over {limits.DOWNLOAD_BYTES // 2**20} MB"
        raise Problem("limit", message, "split the file, or save it smaller")


def _unpacked(data: bytes, host: str) -> bytes:
    unpacker = zlib.decompressobj(GZIP_WINDOW)
    try:
        file = unpacker.decompress(data, limits.DOWNLOAD_BYTES + 1)
    except zlib.error:
        file = b""
    _require_size(len(file), host)
    if not unpacker.eof or unpacker.unused_data:
        raise Problem("download-failed", f"the file from {host} arrived damaged or cut short", TRY_AGAIN)
    return file
