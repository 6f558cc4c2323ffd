"""The editor's routes. The guard has let in only its own page."""

from __future__ import annotations

import json
import secrets
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryFile

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from pnp.model import limits
from pnp.model.diagnostics import GameError, PnpError, Problem
from pnp.model.scalars import as_whole
from pnp.web.editor import Editor
from pnp.web.guard import PRIVATE
from pnp.web.request_data import RequestData
from pnp.web.runs import Runs
from pnp.web.session import Session
from pnp.web.vocabulary import definitions

STATUSES = {"stale-edit": 409, "replaces-expression": 409, "outside-folder": 403, "limit": 413}
WHOLE_FOLDER = "all.zip"
CHUNK_BYTES = 2**20
# A browser's PDF viewer does not start under the page's own policy. Nothing here may run a script.
FILE_HEADERS = {"Content-Security-Policy": "script-src 'none'; frame-ancestors 'none'"}
Question = Callable[[QueryParams], object]
Command = Callable[[RequestData, bytes], object]


def editor_routes(session: Session, editor: Editor, runs: Runs) -> list[Route]:
    questions: dict[str, Question] = {
        "definitions": lambda query: definitions(),
        "status": lambda query: editor.status(),
        "table": lambda query: editor.table(query.get("component", "")),
        "layout": lambda query: editor.layout(query.get("item", ""), as_whole(query.get("side", "0"), 0)),
        "icons": lambda query: editor.icons(query.get("q", "")),
        "settings": lambda query: editor.settings(),
        "stats": editor.stats,
        "texts": lambda query: editor.texts(query.get("lang", "")),
        "sides": lambda query: editor.sides(query.get("lang", ""), as_whole(query.get("row", "0"), 0)),
        "text": lambda query: editor.text(query.get("file", "")),
    }
    commands: dict[str, Command] = {
        "action": lambda data, _: editor.act(data),
        "picture": editor.add_picture,
        "start": editor.start,
        "run": lambda data, _: runs.start(data.text("target"), data.texts("options")).data,
    }

    def answer(job: Callable[[], object]) -> Response:
        try:
            with session.engine:
                return JSONResponse(job())
        except (Problem, PnpError) as fault:
            return _refusal(fault)

    def ask(request: Request) -> Response:
        question = questions.get(request.path_params["name"])
        return answer(lambda: question(request.query_params)) if question else Response(None, 404)

    async def command(request: Request) -> Response:
        if not (found := commands.get(request.path_params["name"])):
            return Response(None, 404)
        try:
            data, upload = await _content_of(request)
        except Problem as problem:
            return _refusal(problem)
        return await run_in_threadpool(answer, lambda: found(data, upload))

    def progress(request: Request) -> Response:
        return JSONResponse(runs.latest.data if runs.latest else None)

    def theme(request: Request) -> Response:
        with session.engine:
            picture = editor.theme_picture(request.path_params["layout"])
        return Response(picture, media_type="image/svg+xml") if picture else Response(None, 404)

    def output(request: Request) -> Response:
        run, token, name = runs.latest, request.path_params["token"], request.path_params["name"]
        if run and run.folder and secrets.compare_digest(token.encode(), run.token.encode()):
            present = [file for file in run.files if (run.folder / file).is_file()]
            if name in present:
                return FileResponse(run.folder / name, headers=FILE_HEADERS)
            if name == WHOLE_FOLDER:
                return StreamingResponse(_zipped(run.folder, present), media_type="application/zip")
        return Response(None, 404)

    return [
        Route(f"{PRIVATE}run", progress, methods=["GET"]),
        Route(PRIVATE + "{name}", ask, methods=["GET"]),
        Route(PRIVATE + "{name}", command, methods=["POST"]),
        Route("/theme/{layout}", theme),
        Route("/output/{token}/{name:path}", output),
    ]


async def _content_of(request: Request) -> tuple[RequestData, bytes]:
    """A line of JSON, and then the bytes of any file that comes with it."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limits.EDITED_BYTES:
                message = f"the editor takes at most {limits.EDITED_BYTES // 2**20} MB at once"
                raise Problem("limit", message, "save the file smaller")
        line, _, upload = bytes(body).partition(b"\n")
        return RequestData(json.loads(line)), upload
    except (ValueError, RecursionError, ClientDisconnect):
        raise Problem("bad-edit", "the request cannot be read", "reload the page, and try again") from None


def _refusal(fault: Problem | PnpError) -> Response:
    if isinstance(fault, GameError):
        first = next(found for found in fault.diagnostics if found.severity == "error")
        fault = Problem(first.code, first.message, first.hint or "")
    if not isinstance(fault, Problem):
        fault = Problem("bad-edit", str(fault), "")
    content = json.dumps({"code": fault.code, "message": fault.message, "hint": fault.hint})
    return Response(content, STATUSES.get(fault.code, 400), media_type="application/json")


def _zipped(folder: Path, names: list[str]) -> Iterator[bytes]:
    with TemporaryFile() as spool:
        with zipfile.ZipFile(spool, "w") as archive:
            for name in names:
                archive.write(folder / name, name)
        spool.seek(0)
        while chunk := spool.read(CHUNK_BYTES):
            yield chunk
