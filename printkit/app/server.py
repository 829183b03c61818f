"""The app's routes. Paths here have had the secret taken off."""

import json
import mimetypes
from http import HTTPStatus
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from printkit import limits
from printkit.app.apart import answer
from printkit.app.calls import CALLS
from printkit.app.context import Context, Session
from printkit.app.places import STATIC
from printkit.app.tasks import Abandoned, Task
from printkit.app.words import problems_json
from printkit.checked import CheckedTable, Malformed
from printkit.files import NamedBytes, too_large
from printkit.icons import font_path, icon_codes
from printkit.jobs.results import PdfFile
from printkit.pdf.font_files import body_font_bytes
from printkit.pdf.page_pictures import page_picture
from printkit.problems import InputError, Problem
from printkit.workspace.output import handout_file

_PICTURE_WIDTHS = range(100, 2401)
_MAY_BE_KEPT = {"Cache-Control": "private, max-age=86400"}  # for what holds nothing of the user's
# Windows can have other types for these, and a browser would then refuse them.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".html": "text/html"}


def application(session: Session) -> Starlette:
    for ending, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, ending)
    routes = _Routes(session)
    built = Starlette(
        routes=[
            Route("/calls/{name}", routes.call, methods=["POST"]),
            Route("/tasks/{ticket}", routes.progress),
            Route("/uploads", routes.upload, methods=["POST"]),
            Route("/previews/{ticket}/{file:int}/pages/{page:int}/{width:int}.jpg", routes.preview_page),
            Route("/previews/{ticket}/{file:int}/{name}", routes.preview_file),
            Route("/handouts/{name}", routes.handout),
            Route("/handouts/{archive}/{name}", routes.handout),
            Route("/fonts/icons.json", _icon_codes),
            Route("/fonts/icons.ttf", FileResponse(font_path(), headers=_MAY_BE_KEPT)),
            Route("/fonts/{weight}.ttf", _body_font),
            Mount("/", StaticFiles(directory=STATIC, html=True)),
        ],
        exception_handlers=dict.fromkeys(
            (InputError, Malformed, Abandoned, ClientDisconnect, OSError, Exception), _failure
        ),
    )
    built.router.redirect_slashes = False  # its address would lack the secret
    return built


class _Routes:
    """Those that are not async are run on a thread."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._tasks: dict[str, Task] = {}  # under way, by the ticket that the page gave each

    async def call(self, request: Request) -> Response:
        call = CALLS.get(request.path_params["name"])
        if call is None:
            raise HTTPException(HTTPStatus.NOT_FOUND)
        asked = _parsed(await _body(request, limits.REQUEST_BYTES))
        ticket, task = request.headers.get("printkit-task", ""), Task(self._session.is_stopping)
        self._tasks[ticket] = task
        try:
            # With the body read, all that can still arrive is word that the browser has hung up.
            return _json(
                await task.run(lambda: answer(call, Context(self._session, task), asked), request.receive)
            )
        finally:
            self._tasks.pop(ticket, None)

    async def progress(self, request: Request) -> Response:
        task = self._tasks.get(request.path_params["ticket"])
        return _json({"is_under_way": task is not None, "progress": task and task.progress})

    async def upload(self, request: Request) -> Response:
        content = await _body(request, limits.CLASS_LIST_BYTES)
        name = request.query_params.get("name", "")[: limits.NAME_LENGTH]
        return _json({"upload": self._session.uploads.hold(NamedBytes(name, content))})

    def preview_file(self, request: Request) -> Response:
        file = self._previewed(request)
        return _pdf(file.name, file.content)

    def preview_page(self, request: Request) -> Response:
        file, page, width = (
            self._previewed(request),
            request.path_params["page"],
            request.path_params["width"],
        )
        if page >= sum(file.pages) or width not in _PICTURE_WIDTHS:
            raise HTTPException(HTTPStatus.NOT_FOUND)
        return Response(page_picture(file.content, page, width), media_type="image/jpeg")

    def handout(self, request: Request) -> Response:
        archive, name = request.path_params.get("archive", ""), request.path_params["name"]
        path = handout_file(self._session.workspace, archive, name)
        if path is None:
            raise HTTPException(HTTPStatus.NOT_FOUND, "That handout is no longer here. Look in My handouts.")
        return _pdf(name, path.read_bytes())

    def _previewed(self, request: Request) -> PdfFile:
        files = self._session.previews.get(request.path_params["ticket"]) or []
        index: int = request.path_params["file"]
        if index >= len(files):
            raise HTTPException(
                HTTPStatus.NOT_FOUND, "That preview has been put away. Open it again from Print."
            )
        return files[index]


def _icon_codes(request: Request) -> Response:
    return Response(json.dumps(icon_codes()), media_type="application/json", headers=_MAY_BE_KEPT)


def _body_font(request: Request) -> Response:
    is_bold = request.path_params["weight"] == "bold"
    return Response(body_font_bytes(is_bold), media_type="font/ttf", headers=_MAY_BE_KEPT)


class _TooLarge(InputError):
    """More was sent than the app takes."""


async def _body(request: Request, most: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise _TooLarge(too_large(most))
    return bytes(body)


def _parsed(body: bytes) -> CheckedTable:
    try:
        return CheckedTable(json.loads(body), "request")
    except (ValueError, RecursionError):
        raise Malformed("It is not JSON.") from None


def _json(data: object, status: HTTPStatus = HTTPStatus.OK) -> Response:
    # Written as ASCII, since a file's name need not be valid Unicode.
    return Response(json.dumps(data), status, media_type="application/json")


def _pdf(name: str, content: bytes) -> Response:
    disposition = f"inline; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, media_type="application/pdf", headers={"Content-Disposition": disposition})


def _failure(request: Request, error: Exception) -> Response:
    """Whatever goes wrong, the page is given problems that it can show."""
    status, problems = _explained(error)
    return _json({"problems": problems_json(problems)}, status)


def _explained(error: Exception) -> tuple[HTTPStatus, tuple[Problem, ...]]:
    match error:
        case _TooLarge():
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE, error.problems
        case InputError():
            return HTTPStatus.BAD_REQUEST, error.problems
        case Malformed():
            problem = Problem(f"printkit did not understand this page. {error}", "Reload it, and try again.")
            return HTTPStatus.BAD_REQUEST, (problem,)
        case Abandoned() | ClientDisconnect():
            return HTTPStatus.SERVICE_UNAVAILABLE, (Problem("That was stopped.", "Nothing was changed."),)
        case OSError():
            problem = Problem(
                f"The computer would not let printkit go on ({error.strerror}).", "Mend that, and try again."
            )
            return HTTPStatus.INTERNAL_SERVER_ERROR, (problem,)
        case _:
            problem = Problem(
                "printkit has made a mistake of its own.", "Your saved work is safe. Try another choice."
            )
            return HTTPStatus.INTERNAL_SERVER_ERROR, (problem,)
