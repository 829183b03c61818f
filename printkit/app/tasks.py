"""Work that runs on a thread while the server goes on answering."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from starlette.concurrency import run_in_threadpool

from printkit.limits import ODDS_STEPS

T = TypeVar("T")

_QUICK_STEPS = ODDS_STEPS // 50  # about half a second, and far more than any built-in game takes


class Abandoned(Exception):
    """Ends a job that nobody is waiting for."""


class SlowOdds(Exception):
    """Ends a job whose odds are too slow to work out on a thread."""


class Task:
    """A thread cannot be stopped from outside, so a job asks at each checkpoint whether to go on."""

    def __init__(self, is_stopping: Callable[[], bool]) -> None:
        self._is_stopping = is_stopping
        self._is_unwanted = False
        self._steps = 0
        self.progress: tuple[int, int] | None = None  # how many parts are done, and of how many

    def checkpoint(self) -> None:
        if self._is_unwanted or self._is_stopping():
            raise Abandoned

    def before_odds(self, steps: int) -> None:
        self.checkpoint()
        self._steps += steps
        if self._steps > _QUICK_STEPS:
            raise SlowOdds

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
