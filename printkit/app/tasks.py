"""Work that runs on a thread while the server goes on answering."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from starlette.concurrency import run_in_threadpool

T = TypeVar("T")


class Abandoned(Exception):
    """Ends a job that nobody is waiting for."""


class Task:
    """A thread cannot be stopped from outside, so a job asks at each checkpoint whether to go on."""

    def __init__(self, is_stopping: Callable[[], bool]) -> None:
        self._is_stopping = is_stopping
        self._is_unwanted = False
        self.progress: tuple[int, int] | None = None  # how many parts are done, and of how many

    def checkpoint(self) -> None:
        if self._is_unwanted or self._is_stopping():
            raise Abandoned

    def advance(self, done: int, total: int) -> None:
        self.progress = (done, total)
        self.checkpoint()

    async def run(self, work: Callable[[], T], asker_leaves: Callable[[], Awaitable[object]]) -> T:
        """Does the work, or as much as comes before the first checkpoint after the asker has left."""

        async def watch() -> None:
            await asker_leaves()
            self._is_unwanted = True

        watching = asyncio.create_task(watch())
        try:
            return await run_in_threadpool(work)
        finally:
            watching.cancel()
