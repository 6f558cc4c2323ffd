"""From a Google link, as people copy it, to the address that gives the file."""

from __future__ import annotations

import re
from typing import NamedTuple
from urllib.parse import SplitResult, parse_qsl, urlencode, urlsplit

from pnp.model.diagnostics import Problem

SHEETS_HOST, SIGN_IN_HOST = "docs.google.com", "accounts.google.com"
DRIVE_HOSTS = ("drive.google.com", SHEETS_HOST)
FORMATS = ("csv", "tsv", "xlsx", "ods")
ONE_TAB_FORMATS = ("csv", "tsv")
ACCOUNT = r"(?:/u/\d+|/a/[^/]+)?"  # Which of a browser's accounts had the link open.
SHEET_PATH = re.compile(rf"{ACCOUNT}/spreadsheets{ACCOUNT}/d/(?P<id>(?:e/)?[\w-]+)(?:/(?P<page>.*))?")
DRIVE_FILE_PATH = re.compile(rf"{ACCOUNT}/file{ACCOUNT}/d/(?P<id>[\w-]+)(?:/.*)?")
DRIVE_QUERY_PATH = re.compile(rf"{ACCOUNT}/(?:open|uc)")


class SheetLink(NamedTuple):
    id: str  # That of a published sheet starts with e/.
    is_published: bool
    tab: str  # Its gid, or nothing.
    format: str  # The one that the link itself asks for, or nothing.
    resource_key: str  # Some older shared links work only with it.


def parts_of(url: str) -> SplitResult:
    try:
        return urlsplit(url)
    except ValueError:
        raise Problem("bad-address", f"'{url}' is no web address", "copy the link again") from None


def sheet_link(url: str) -> SheetLink | None:
    """None for any other address, and for a query of a sheet (gviz), which gives a file as it is."""
    parts = parts_of(url)
    found = SHEET_PATH.fullmatch(parts.path) if parts.hostname == SHEETS_HOST else None
    if not found or (found["page"] or "").startswith("gviz"):
        return None
    # The fragment wins, since it is what follows a click on another tab.
    fields = dict(parse_qsl(parts.query)) | dict(parse_qsl(parts.fragment))
    format = fields.get("output") or fields.get("format") or ""
    return SheetLink(
        found["id"],
        is_published=found["id"].startswith("e/") or (found["page"] or "").startswith("pub"),
        tab=fields.get("gid", ""),
        format=format if format in FORMATS else "",
        resource_key=fields.get("resourcekey", ""),
    )


def list_address(url: str, format: str) -> str:
    """Where to download a list in one of FORMATS."""
    link = sheet_link(url)
    if link is None:
        return file_address(url)
    if link.is_published:  # It may be that only this tab is published, so even a workbook asks for it.
        page, fields = "pub", {"gid": link.tab, "single": "true" if link.tab else "", "output": format}
    else:
        page, fields = "export", {"format": format, "gid": link.tab if format in ONE_TAB_FORMATS else ""}
    query = _query({**fields, "resourcekey": link.resource_key})
    return f"https://{SHEETS_HOST}/spreadsheets/d/{link.id}/{page}?{query}"


def file_address(url: str) -> str:
    """The file behind a link to Drive's viewer. Any other address stays as it is."""
    parts = parts_of(url)
    if parts.hostname not in DRIVE_HOSTS:
        return url
    fields = dict(parse_qsl(parts.query))
    if found := DRIVE_FILE_PATH.fullmatch(parts.path):
        id = found["id"]
    elif DRIVE_QUERY_PATH.fullmatch(parts.path) and "id" in fields:
        id = fields["id"]
    else:
        return url
    query = _query({"export": "download", "id": id, "resourcekey": fields.get("resourcekey", "")})
    return f"https://drive.google.com/uc?{query}"


def _query(fields: dict[str, str]) -> str:
    return urlencode({name: value for name, value in fields.items() if value})
