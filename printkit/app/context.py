"""What a call can use: the running app's state, and its own task."""

import secrets
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Lock
from typing import Generic, TypeVar

from printkit.app.tasks import Task
from printkit.checked import CheckedTable
from printkit.files import NamedBytes
from printkit.handouts.editions import Editions
from printkit.handouts.options import PageOptions
from printkit.jobs.results import Json, PdfFile
from printkit.workspace.place import Workspace

T = TypeVar("T")

_PREVIEWS_HELD = 12
_UPLOADS_HELD = 4


class Recent(Generic[T]):
    """The few things that were used last, held in memory alone, each under a ticket."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._held: OrderedDict[str, T] = OrderedDict()
        self._lock = Lock()

    def hold(self, thing: T, ticket: str = "") -> str:
        ticket = ticket or secrets.token_hex(8)
        with self._lock:
            self._held[ticket] = thing
            if len(self._held) > self._most:
                self._held.popitem(last=False)
        return ticket

    def get(self, ticket: str) -> T | None:
        with self._lock:
            if ticket in self._held:
                self._held.move_to_end(ticket)
            return self._held.get(ticket)

    def all(self) -> list[tuple[str, T]]:
        with self._lock:
            return list(self._held.items())

    def drop(self, ticket: str) -> None:
        with self._lock:
            self._held.pop(ticket, None)

    def clear(self) -> None:
        with self._lock:
            self._held.clear()


@dataclass(frozen=True)
class Session:
    """One run of the app, shared by all its tabs."""

    workspace: Workspace
    usual_page: PageOptions  # the paper and language that the command line would use
    stop: Callable[[], None]
    is_stopping: Callable[[], bool]
    previews: Recent[list[PdfFile]] = field(default_factory=lambda: Recent(_PREVIEWS_HELD))
    uploads: Recent[NamedBytes] = field(default_factory=lambda: Recent(_UPLOADS_HELD))


@dataclass(frozen=True)
class Context:
    session: Session
    task: Task

    @property
    def workspace(self) -> Workspace:
        return self.session.workspace

    def editions(self) -> Editions:
        """For a job that keeps to the workspace, and ends once nobody is waiting for it."""
        return Editions(self.workspace.root, self.task.checkpoint, self.task.before_odds)


Call = Callable[[Context, CheckedTable], Json]
