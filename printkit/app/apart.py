"""Running a call in a process of its own.

One product of two huge numbers can take seconds, and no other thread of its process runs meanwhile.
A process also ends at once when it is no longer wanted. It is slow to start, so only slow odds get one.
"""

import multiprocessing
import signal
from collections.abc import Callable
from typing import Any, Literal

from printkit.app.context import Call, Context, Session
from printkit.app.tasks import SlowOdds, Task
from printkit.checked import CheckedTable
from printkit.handouts.options import PageOptions
from printkit.jobs.results import Json
from printkit.problems import InputError
from printkit.workspace.place import Workspace

_Report = tuple[Literal["progress", "answer", "problems", "error"], Any]

_SECONDS_BETWEEN_CHECKPOINTS = 0.05


def answer(call: Call, context: Context, asked: CheckedTable) -> Json:
    """Makes the call on this thread, or starts it again apart. Every job finds its odds before it writes."""
    try:
        return call(context, asked)
    except SlowOdds:
        return _answer_apart(call, context, asked)


def _answer_apart(call: Call, context: Context, asked: CheckedTable) -> Json:
    # A process with threads cannot safely be forked.
    processes, session = multiprocessing.get_context("spawn"), context.session
    reports, reporter = processes.Pipe(duplex=False)
    arguments = (call, session.workspace, session.usual_page, asked, reporter.send)
    worker = processes.Process(target=_work, args=arguments, daemon=True)
    worker.start()
    reporter.close()
    try:
        while True:
            context.task.checkpoint()
            match reports.recv() if reports.poll(_SECONDS_BETWEEN_CHECKPOINTS) else None:
                case "progress", (done, total):
                    context.task.advance(done, total)
                case "answer", (result, previews):
                    for ticket, files in previews:
                        session.previews.hold(files, ticket)
                    return dict(result)
                case "problems", problems:
                    raise InputError(*problems)
                case "error", error:
                    raise error
    finally:
        # If it is writing, the folder's journal lets the next job finish that.
        worker.kill()
        worker.join()
        reports.close()


def _work(
    call: Call,
    workspace: Workspace,
    usual_page: PageOptions,
    asked: CheckedTable,
    report: Callable[[_Report], None],
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the server too, which ends this
    session = Session(workspace, usual_page, stop=lambda: None, is_stopping=lambda: False)
    try:
        result = call(Context(session, _TaskApart(report)), asked)
    except InputError as error:
        report(("problems", error.problems))
    except OSError as error:
        report(("error", error))
    else:
        report(("answer", (result, session.previews.all())))


class _TaskApart(Task):
    def __init__(self, report: Callable[[_Report], None]) -> None:
        super().__init__(is_stopping=lambda: False)
        self._report = report

    def advance(self, done: int, total: int) -> None:
        self._report(("progress", (done, total)))

    def before_odds(self, steps: int) -> None:
        """Here they may take as long as the solver's own budget allows."""
