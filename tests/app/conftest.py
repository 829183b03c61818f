import json

import pytest

from printkit.app.calls import CALLS
from printkit.app.context import Context, Session
from printkit.app.tasks import Task
from printkit.checked import CheckedTable
from printkit.handouts.options import PageOptions
from printkit.workspace.place import Workspace


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "printkit" / "games").mkdir(parents=True)
    return (tmp_path / "printkit").resolve()


@pytest.fixture
def session(folder):
    return Session(Workspace(folder), PageOptions(), stop=lambda: None, is_stopping=lambda: False)


@pytest.fixture
def ask(session):
    """Makes one of the page's calls, with no server between."""

    def ask(call, /, **asked):
        request = CheckedTable(json.loads(json.dumps(asked)), "request")
        return json.loads(json.dumps(CALLS[call](Context(session, Task(lambda: False)), request)))

    return ask


@pytest.fixture
def edit(ask):
    """Opens a game, and gives the request for an edit. `change` alters the form in place."""

    def edit(game, change, **more):
        form = ask("open_game", game=game, **more)
        change(form["edited"])
        return {"game": game, "opened": form["opened"], "edited": form["edited"]}

    return edit
