"""The name picker's calls. What it remembers is in the output folder, where the command line finds it too."""

from dataclasses import replace

from printkit.app.calls.choices import chosen_draw, teaming_ticket
from printkit.app.context import Context
from printkit.app.words import message_json
from printkit.checked import CheckedTable, Malformed
from printkit.folder.picker_memory import read_memory
from printkit.handouts.options import PageOptions, PickOptions, seed_or_fresh
from printkit.jobs import picking
from printkit.jobs.results import Json
from printkit.roster.attendance import Attendance, require_present
from printkit.tournament.memory import tag_of
from printkit.workspace.classes import open_class
from printkit.workspace.output import output_folder


def turns(context: Context, asked: CheckedTable) -> Json:
    """Who was picked last, and how many have yet to be."""
    attendance = _attendance(context, asked)
    present, memory = (
        require_present(attendance),
        read_memory(output_folder(context.workspace), attendance.pupils),
    )
    return {
        "present": present,
        "latest": next((name for name in attendance.pupils if tag_of(name) in memory.latest), None),
        "tally": picking.turns_left(memory, present),
    }


def draw_name(context: Context, asked: CheckedTable) -> Json:
    options = PickOptions(
        page=PageOptions(), attendance=_attendance(context, asked), seed=seed_or_fresh(None)
    )
    picking.pick_remembering(options, output_folder(context.workspace))
    return turns(context, asked)


def put_back(context: Context, asked: CheckedTable) -> Json:
    pupils = _attendance(context, asked).pupils
    picking.amend_memory(
        output_folder(context.workspace), pupils, lambda old: replace(old, laps={}, latest=())
    )
    return turns(context, asked)


def forget_partners(context: Context, asked: CheckedTable) -> Json:
    pupils = _attendance(context, asked).pupils
    picking.amend_memory(
        output_folder(context.workspace), pupils, lambda old: replace(old, teamings=(), ticket="")
    )
    return {}


def draw_teams(context: Context, asked: CheckedTable) -> Json:
    options, ticket = chosen_draw(context, asked), teaming_ticket(asked)
    result = (
        picking.pick_remembering(options, output_folder(context.workspace), ticket=ticket)
        if ticket
        else picking.pick(options)
    )
    if not isinstance(result, picking.TeamsMade):
        raise Malformed("It does not say how many teams to make.")
    return {"teams": result.teams, "advice": list(map(message_json, result.notes))}


def _attendance(context: Context, asked: CheckedTable) -> Attendance:
    return open_class(context.workspace, asked.get("pupils", str)).attendance
