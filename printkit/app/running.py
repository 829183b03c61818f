"""Starting the app on the loopback address, once for each folder, and stopping it."""

import os
import secrets
import socket
import sys
import time
from collections.abc import Callable
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import uvicorn
from filelock import FileLock, Timeout

from printkit.app.context import Session
from printkit.app.guard import LOOPBACK, Guard
from printkit.app.places import private_folder
from printkit.app.server import application
from printkit.app.warming import warm_up
from printkit.files import folder_fault
from printkit.handouts.options import PageOptions
from printkit.keyed import digest
from printkit.problems import Option, mention, refusal
from printkit.workspace.place import Workspace

# The same port each time lets the browser remember the paper and the language.
USUAL_PORT = 27182
_SECRET_BYTES = 16
_SECONDS_FOR_OTHER_TO_ANSWER = 20
_SECONDS_BETWEEN_TRIES = 0.1
_SECONDS_TO_FINISH = 30
_OWNER_ONLY = 0o700


def serve(
    root: Path, port: int | None, usual_page: PageOptions, announce: Callable[[str, bool], None]
) -> None:
    """Runs until the user quits. `announce` is given the address, and whether another process serves it."""
    _make_folder(root)
    private = private_folder()
    private.mkdir(parents=True, exist_ok=True, mode=_OWNER_ONLY)
    note = private / f"{digest(os.fsencode(os.path.normcase(root)).hex())[:16]}.address"
    lock = FileLock(note.with_suffix(".lock"))
    if running := _take_turn(lock, note):
        announce(running, True)
        return
    try:
        with closing(_listening(port)) as listener:
            secret, bound = secrets.token_urlsafe(_SECRET_BYTES), listener.getsockname()[1]
            url = f"http://{LOOPBACK}:{bound}/{secret}/"
            server = _server(Workspace(root), usual_page, secret, bound)
            _write_privately(note, url)
            # The socket is listening already, so a browser that comes at once is only kept waiting.
            announce(url, False)
            Thread(target=warm_up, args=(usual_page,), daemon=True).start()
            server.run([listener])
    except KeyboardInterrupt:
        pass  # uvicorn raises it again, once it has stopped in good order
    finally:
        note.unlink(missing_ok=True)
        lock.release()


def _make_folder(root: Path) -> None:
    try:
        root.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        what = f"This folder cannot be used ({folder_fault(error)})."
        raise refusal(what, "Give the app another.", str(root)) from None


def _server(workspace: Workspace, usual_page: PageOptions, secret: str, port: int) -> uvicorn.Server:
    def stop() -> None:
        server.should_exit = True

    session = Session(workspace, usual_page, stop, is_stopping=lambda: server.should_exit)
    config = uvicorn.Config(
        Guard(application(session), secret, port),
        http="h11",
        ws="none",
        lifespan="off",
        log_config=None,
        log_level="error",
        access_log=False,  # it would hold the secret
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    server = uvicorn.Server(config)
    return server


def _take_turn(lock: FileLock, note: Path) -> str | None:
    """Takes the lock, or else gives the address of the app that has it, which may be starting or stopping."""
    deadline = time.monotonic() + _SECONDS_FOR_OTHER_TO_ANSWER
    while time.monotonic() < deadline:
        try:
            lock.acquire(timeout=_SECONDS_BETWEEN_TRIES)
        except Timeout:
            if url := _answering_address(note):
                return url
        else:
            return None
    raise refusal("The app is running for this folder, but does not answer.", "Stop it, and try again.")


def _answering_address(note: Path) -> str | None:
    try:
        url = note.read_text(encoding="ascii")
        parts = urlsplit(url)
        if parts.port is None:
            return None  # it is still being written
        with closing(
            HTTPConnection(LOOPBACK, parts.port, timeout=_SECONDS_FOR_OTHER_TO_ANSWER)
        ) as connection:
            connection.request("GET", parts.path)
            return url if connection.getresponse().status == HTTPStatus.OK else None
    except (OSError, ValueError, HTTPException):
        return None


def _write_privately(note: Path, url: str) -> None:
    note.unlink(missing_ok=True)
    note.touch(mode=0o600)
    note.write_text(url, encoding="ascii")


def _listening(port: int | None) -> socket.socket:
    try:
        return _listening_on(USUAL_PORT if port is None else port)
    except OSError as error:
        if port is None:
            return _listening_on(0)
        what = f"Port {port} cannot be used ({error.strerror})."
        raise refusal(what, mention("Give another, or {} for any that is free.", Option("port", 0))) from None


def _listening_on(port: int) -> socket.socket:
    # asyncio sends small replies without delay only on a socket that names its protocol.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if sys.platform == "win32":
            # Or another program could take over the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
        else:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((LOOPBACK, port))
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener
