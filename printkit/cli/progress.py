"""A progress bar that appears only once a job turns out to be a long one."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

_COPIES_WORTH_A_BAR = 50


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    stack = ExitStack()
    bar = None

    def advance(done: int, total: int) -> None:
        nonlocal bar
        if total < _COPIES_WORTH_A_BAR:
            return
        if bar is None:
            from rich.console import Console
            from rich.progress import Progress

            bar = stack.enter_context(Progress(console=Console(stderr=True), redirect_stdout=False))
            bar.add_task("Drawing pages", total=total)
        bar.update(bar.task_ids[0], completed=done)

    try:
        yield advance
    finally:
        with suppress(OSError):  # the job is done, even if standard error is full
            stack.close()
